import { Alert, Anchor } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Empty, QueryView } from '../shell/states';
import { isMissing, useTournament } from './use-tournament';

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

interface Props {
  readonly id: string;
  /** `outage` is null while the tournament is current, and otherwise says how old it is. */
  readonly children: (tournament: Tournament, outage: string | null) => ReactNode;
}

export function LiveTournament({ id, children }: Props) {
  const query = useTournament(id);
  if (isMissing(query.error))
    return (
      <Empty title="There is no such tournament">
        Check the link, or find it among{' '}
        <Anchor component={Link} href="/tournaments" underline="always" inherit>
          the tournaments
        </Anchor>
        .
      </Empty>
    );
  const outage = query.isError
    ? `Connection lost. This is how it stood at ${TIME.format(query.receivedAt)}. Reconnecting…`
    : null;
  return <QueryView query={query}>{(tournament) => children(tournament, outage)}</QueryView>;
}

export function OutageAlert({ outage, className }: { outage: string | null; className?: string }) {
  return (
    outage && (
      <Alert color="red" variant="filled" icon={<WifiOff />} py="xs" className={className}>
        {outage}
      </Alert>
    )
  );
}
