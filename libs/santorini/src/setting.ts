import { LARGEST_SIDE, type Size } from './board/space';
import type { Players } from './seats';

/** The board and the number of seats that a written card is compiled for. The slots of any rules serve as one. */
export interface Setting {
  readonly size: Size;
  readonly players: Players;
}

/** Has the name of every space and seat, so a card is read for it before its variant is known. */
export const WIDEST: Setting = { size: { rows: LARGEST_SIDE, columns: LARGEST_SIDE }, players: 4 };

/** Remembers what `make` gives for each setting. */
export function oncePerSetting<T>(make: (setting: Setting) => T): (setting: Setting) => T {
  const known = new Map<string, T>();
  return ({ size, players }) => {
    const key = `${size.rows} ${size.columns} ${players}`;
    const made = known.get(key) ?? make({ size, players });
    known.set(key, made);
    return made;
  };
}
