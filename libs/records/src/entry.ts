import type { GameRecord } from './record';

/** Where in a file something is. Each counts from 1, and is null where it does not apply. */
export interface Place {
  /** Games that cannot be read are counted too. */
  readonly game: number | null;
  readonly line: number | null;
}

/** One result of reading a file, in the file's order. Bad input is returned, not thrown. */
export type Entry =
  /** `format` is the id of the one that it was read in. */
  | (Place & { readonly kind: 'game'; readonly game: number; readonly format: string; readonly record: GameRecord })
  /** A game that cannot be read or, with no `game`, the file or the rest of it. */
  | (Place & { readonly kind: 'fault'; readonly ply: number | null; readonly message: string })
  /** One with `encoding` says that text was read in that one, which is not Unicode. */
  | (Place & { readonly kind: 'warning'; readonly message: string; readonly encoding?: string })
  /** The only entry of a file that is empty, or in no known format. */
  | { readonly kind: 'unknown'; readonly message: string }
  /** The only entry of a file that another one needs, and that holds no games itself. */
  | { readonly kind: 'companion' };
