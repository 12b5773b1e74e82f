import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { NameInput } from '../../session/name-input';
import { obtainLogin } from '../../session/obtain-login';
import { asPlayer, usePlayer } from '../../session/player';
import { Confirm } from '../../shell/confirm';
import { SINGLE_PRESS } from '../../shell/single-press';
import { ErrorAlert } from '../../shell/states';
import { DueGameButton } from '../play/due-game-button';
import { EntrantName } from '../roster';
import { gameOf, standingOf } from '../rounds';
import { useShowAnswer } from '../use-tournament';
import { describePlace, describeProspect, describeWithdrawal, explainResult } from '../words';

/** The viewer's own part: entering, their next game, and withdrawing. */
export function EntryPanel({ tournament }: { tournament: Tournament }) {
  const { id, status, system, round, plannedRounds, rounds } = tournament;
  const me = usePlayer()?.id;
  const show = useShowAnswer();
  const [isLeaving, setLeaving] = useState(false);
  const standing = standingOf(tournament, me);
  const isIn = standing !== undefined && !standing.withdrawn;
  // A round robin gains rounds for a newcomer.
  const hasRoundsLeft = status !== 'ended' && (round === 0 || round < plannedRounds || system === 'round-robin');
  const prospect = describeProspect(tournament, me);
  const lastGame = gameOf(rounds.at(-1), me);
  if (!prospect && !hasRoundsLeft) return null;

  return (
    <Paper component="section" aria-label="Your entry" p="md">
      <Stack gap="sm">
        {standing && (
          <div role="status">
            <Group justify="space-between" wrap="nowrap" gap="xs" mb={4}>
              <Text fw={650} miw={0}>
                <EntrantName tournament={tournament} id={standing.player.id} />
              </Text>
              {isIn && status !== 'ended' && (
                <Button variant="subtle" color="gray" size="compact-sm" flex="none" onClick={() => setLeaving(true)}>
                  Withdraw
                </Button>
              )}
            </Group>
            <Text size="sm">
              {lastGame && explainResult(tournament, lastGame, me)} {describePlace(tournament, me)} {prospect}
            </Text>
          </div>
        )}
        <DueGameButton tournament={tournament} size="md" />
        {!isIn && hasRoundsLeft && <EntryForm tournament={tournament} isReturning={standing !== undefined} />}
      </Stack>
      <Confirm
        opened={isLeaving}
        action="Withdraw"
        onConfirm={() => asPlayer(({ tournaments }) => tournaments.withdraw(id)).then(show)}
        onClose={() => setLeaving(false)}
      >
        You will not be paired unless you enter again. {me && describeWithdrawal(tournament, me)}
      </Confirm>
    </Paper>
  );
}

function EntryForm({
  tournament: { id, rated, round },
  isReturning,
}: {
  tournament: Tournament;
  isReturning: boolean;
}) {
  const me = usePlayer();
  const entering = useMutation({
    mutationFn: () => asPlayer(({ tournaments }) => tournaments.enter(id)),
    onSuccess: useShowAnswer(),
  });
  const needsLogin = rated && !me?.username;
  const enter = async (): Promise<void> => {
    if (!needsLogin || (await obtainLogin('enter a rated tournament'))) entering.mutate();
  };
  return (
    <Stack
      renderRoot={(props) => <form {...props} />}
      gap="xs"
      onSubmit={(event) => {
        event.preventDefault();
        void enter();
      }}
    >
      {!needsLogin && <NameInput size="md" required withAsterisk={false} placeholder="As the others know you" />}
      <Button type="submit" size="md" loading={entering.isPending} {...SINGLE_PRESS}>
        {isReturning ? 'Enter again' : 'Enter the tournament'}
      </Button>
      {(needsLogin || round > 0) && (
        <Text size="sm" c="dimmed">
          {needsLogin && 'Its games are rated, so you will be asked for a login. '}
          {round > 0 && `It has started, so you would play from round ${round + 1}.`}
        </Text>
      )}
      {entering.error && <ErrorAlert error={entering.error} />}
    </Stack>
  );
}
