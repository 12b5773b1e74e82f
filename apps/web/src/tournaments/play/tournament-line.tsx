import { Anchor, Text, type TextProps } from '@mantine/core';
import type { GameState } from '@outflank/client';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { tournamentPath } from '../path';
import { useTournament } from '../use-tournament';
import { nameOfTournament } from '../words';
import { markSeen } from './seen-games';

export interface GameProps {
  readonly state: GameState;
  /** The game's place in its tournament. */
  readonly place: NonNullable<GameState['tournament']>;
}

/** A game's round, and the way back. */
export function TournamentLine({ state: { id, status }, place, ...props }: GameProps & TextProps) {
  const { data: tournament } = useTournament(place.id, { isLive: false });
  useEffect(() => markSeen(id, status), [id, status]);
  return (
    <Text style={{ overflowWrap: 'anywhere' }} {...props}>
      Round {place.round} of{' '}
      <Anchor component={Link} href={tournamentPath(place.id)} underline="always" inherit>
        {tournament ? nameOfTournament(tournament) : 'a tournament'}
      </Anchor>
    </Text>
  );
}
