import { Button, type ButtonProps } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { Link } from 'wouter';
import { usePlayer } from '../../session/player';
import { dueGameOf } from '../rounds';

/** Shows nothing unless the player has a game to go to. */
export function DueGameButton({ tournament, ...props }: { tournament: Tournament } & ButtonProps) {
  const game = dueGameOf(tournament, usePlayer()?.id);
  return (
    game && (
      <Button component={Link} href={`/games/${game.gameId}`} {...props}>
        Go to your game
      </Button>
    )
  );
}
