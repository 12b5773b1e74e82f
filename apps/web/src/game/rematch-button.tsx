import { Button } from '@mantine/core';
import { Link } from 'wouter';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';
import { useRematch } from './use-rematch';

/** Offers the rematch, accepts it, or leads to it. */
export function RematchButton({ game }: { game: LiveGame }) {
  const { id } = game.state;
  const { send, isPending } = useCommand(game);
  const { rematch, refusal, isLoading, hasAccepted } = useRematch(id);
  if (refusal) return null;
  return rematch && hasAccepted ? (
    <Button component={Link} href={`/games/${rematch.id}`}>
      Go to the rematch
    </Button>
  ) : (
    <Button loading={isPending || isLoading} onClick={() => send(({ games }) => games.rematch(id))}>
      {rematch ? 'Accept the rematch' : 'Rematch'}
    </Button>
  );
}
