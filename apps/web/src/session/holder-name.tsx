import type { GameState } from '@outflank/client';
import { nameOf } from '@outflank/picture';
import { PlayerName } from './player-name';

interface Props {
  readonly holder: GameState['seats'][string] | undefined;
  readonly tag?: boolean;
  readonly link?: boolean;
}

/** Whoever is in a seat. A bot, an erased player and an open seat have no tag or profile. */
export function HolderName({ holder, ...marks }: Props) {
  return holder?.name ? <PlayerName player={holder} {...marks} /> : nameOf(holder);
}
