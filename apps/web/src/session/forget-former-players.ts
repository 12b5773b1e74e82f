import type { QueryClient } from '@tanstack/react-query';
import { player } from './player';

/** When this tab or another changes players, drops what was read about the former one, and reads the rest again. */
export function forgetFormerPlayers(queries: QueryClient): void {
  let present = player.get()?.id;
  player.subscribe(() => {
    const former = present;
    present = player.get()?.id;
    if (former === undefined || former === present) return;
    queries.removeQueries({ predicate: ({ queryHash }) => queryHash.includes(former) });
    // The rest is read once the page has rendered for the new player. A game's stream keeps its events current.
    setTimeout(() => void queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'events' }));
  });
}
