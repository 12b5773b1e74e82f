import { Button } from '@mantine/core';
import { Link } from 'wouter';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';
import { useRematch } from './use-rematch';

/** Offers the rematch of the game `id`, accepts it, or leads to it. `game` is the one on the page. */
export function RematchButton({ id, game }: { id: string; game: LiveGame }) {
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
