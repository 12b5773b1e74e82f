import { Button, Paper, Stack, Title } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { useState } from 'react';
import { Confirm } from '../../shell/confirm';
import { outstandingGames } from '../rounds';
import { EntryLink } from '../page/entry-link';
import { NextRound } from './next-round';
import type { Organise } from './use-organiser';

export function OrganiserPanel({ tournament, organise }: { tournament: Tournament; organise: Organise }) {
  const { id, status } = tournament;
  const [isEnding, setEnding] = useState(false);
  return (
    <Paper component="section" aria-labelledby="organiser" p="md">
      <Stack gap="sm">
        <Title order={2} size="h3" id="organiser">
          Organiser
        </Title>
        {status === 'waiting' && <EntryLink id={id} />}
        <NextRound tournament={tournament} organise={organise} />

        <Button variant="subtle" color="gray" size="compact-sm" ml="auto" onClick={() => setEnding(true)}>
          End the tournament
        </Button>
      </Stack>
      <Confirm
        opened={isEnding}
        action="End the tournament"
        onConfirm={() => organise((api) => api.end(id))}
        onClose={() => setEnding(false)}
      >
        No more rounds can be paired, and this cannot be undone.
        {outstandingGames(tournament).length > 0 &&
          ' Games that have not started are cancelled. Those in progress go on, and count.'}
        {tournament.walkovers.length > 0 &&
          ' If the others have yet to meet, the points for unplayed games against withdrawn players are taken back.'}
      </Confirm>
    </Paper>
  );
}
