import { Badge, Button, Group, Paper, Text, Title } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { Presentation, Trophy } from 'lucide-react';
import { seatColours } from '../../boards/seat-colours';
import { usePlayer } from '../../session/player';
import { useTitle } from '../../shell/title';
import { LiveTournament, OutageAlert } from '../live-tournament';
import { OrganiserPanel } from '../organiser/organiser-panel';
import { useOrganiser } from '../organiser/use-organiser';
import { displayPath } from '../path';
import { standingOf } from '../rounds';
import { useFacts } from '../use-facts';
import { describeProgress, describeWinners, nameOfTournament } from '../words';
import { DownloadMenu } from './download-menu';
import { EntryPanel } from './entry-panel';
import classes from './page.module.css';
import { Terms } from './terms';
import { Views } from './views';

export function TournamentPage({ id }: { id: string }) {
  return (
    <LiveTournament id={id}>{(tournament, outage) => <Page tournament={tournament} outage={outage} />}</LiveTournament>
  );
}

function Page({ tournament, outage }: { tournament: Tournament; outage: string | null }) {
  const { id, status, seats } = tournament;
  const organise = useOrganiser(tournament);
  const winners = describeWinners(tournament);
  const facts = useFacts(tournament);
  const me = usePlayer();
  const isOnlyOrganising = organise !== null && !standingOf(tournament, me?.id);
  useTitle(nameOfTournament(tournament));
  return (
    <div className={classes.page} style={seatColours(seats)}>
      <OutageAlert outage={outage} className={classes.outage} />
      <Group justify="space-between" align="flex-end" gap="xs">
        <div className={classes.heading}>
          <Title order={1}>{nameOfTournament(tournament)}</Title>
          <Group gap="xs" style={{ rowGap: 2 }}>
            <Badge tt="none" variant={status === 'ended' ? 'default' : 'filled'}>
              {describeProgress(tournament)}
            </Badge>
            <Text size="sm" c="dimmed">
              {facts}
            </Text>
          </Group>
        </div>
        <Button
          component="a"
          href={displayPath(id)}
          target="_blank"
          variant="default"
          size="xs"
          visibleFrom={organise ? undefined : 'sm'}
          leftSection={<Presentation size={15} />}
        >
          Projector view
        </Button>
      </Group>
      {winners && (
        <Paper component="section" aria-label="Winner" className={classes.winner}>
          <Trophy size={36} />
          <div>
            <Title order={2}>{winners.headline}</Title>
            <Text size="sm">{winners.detail}</Text>
          </div>
        </Paper>
      )}
      <div className={classes.columns}>
        <div className={classes.actions} data-organiser-first={isOnlyOrganising || undefined}>
          <EntryPanel tournament={tournament} />
          {organise && status !== 'ended' && <OrganiserPanel tournament={tournament} organise={organise} />}
        </div>
        <div className={classes.views}>
          <Views tournament={tournament} organise={organise} />
          <DownloadMenu tournament={tournament} />
        </div>
        <div className={classes.terms}>
          <Terms tournament={tournament} showsLink={status === 'playing' || (status === 'waiting' && !organise)} />
        </div>
      </div>
    </div>
  );
}
