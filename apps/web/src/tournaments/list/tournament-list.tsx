import { Badge, Paper, Text, Title } from '@mantine/core';
import type { QueryOf, TournamentSummary } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { Link } from 'wouter';
import classes from '../../lobby/lists/lists.module.css';
import { useWatchedPages } from '../../session/use-watched-pages';
import { ShowMore } from '../../shell/show-more';
import { ErrorAlert, Loading } from '../../shell/states';
import { pluralize } from '../../shell/words';
import { tournamentPath } from '../path';
import { useVariantTitle } from '../use-facts';
import { nameOfTournament, SYSTEM_NAMES } from '../words';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

interface Props {
  readonly title: string;
  readonly filter: QueryOf<'listTournaments'>;
  /** Without it, an empty list is left out. */
  readonly whenEmpty?: string;
}

export function TournamentList({ title, filter, whenEmpty }: Props) {
  const query = useWatchedPages(['tournaments', filter], {
    read: ({ tournaments }, page) => tournaments.page({ ...filter, ...page }),
    watch: (limit) => (client, options) => client.tournaments.watchList({ ...filter, limit }, options),
  });
  const tournaments = query.pages?.flatMap((page) => page.tournaments) ?? [];
  if (tournaments.length === 0 && !whenEmpty && !query.isError) return null;
  return (
    <Paper component="section" aria-label={title} className={classes.panel}>
      <Title order={2} size="h3" px="md" py="sm">
        {title}
      </Title>
      {query.isError && <ErrorAlert error={query.error} onRetry={() => void query.refetch()} />}
      {query.isPending && <Loading />}
      {query.pages && tournaments.length === 0 && (
        <Text size="sm" c="dimmed" px="md" pb="md">
          {whenEmpty}
        </Text>
      )}
      <ul className={classes.list}>
        {tournaments.map((tournament) => (
          <Row key={tournament.id} tournament={tournament} />
        ))}
      </ul>
      <ShowMore query={query} variant="subtle" fullWidth radius={0} />
    </Paper>
  );
}

function Row({ tournament }: { tournament: TournamentSummary }) {
  const { id, status, round, system, rated, players, organiser, createdAt } = tournament;
  const facts = [
    useVariantTitle(tournament),
    SYSTEM_NAMES[system],
    rated && 'Rated',
    pluralize(players, 'player'),
    organiser.name && `by ${isolated(organiser.name)}`,
  ];
  return (
    <li className={classes.row}>
      <Link href={tournamentPath(id)} className={classes.link}>
        <Text component="span" fw={600} truncate>
          {nameOfTournament(tournament)}
        </Text>
        <Badge component="span" tt="none" ml="auto" variant={status === 'ended' ? 'default' : 'filled'}>
          {{ waiting: 'Open', playing: `Round ${round}`, ended: 'Ended' }[status]}
        </Badge>
        <Text component="span" size="xs" c="dimmed" className={classes.facts}>
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <Text component="span" size="xs" c="dimmed" ta="right">
          {DAY.format(Date.parse(createdAt))}
        </Text>
      </Link>
    </li>
  );
}
