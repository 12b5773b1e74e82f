import type { BoardCells } from './board-cells';
import type { Mark } from './rule-values';

export interface SceneSeat {
  readonly seat: string;
  readonly name: string;
  readonly score: string | null;
  /** Such as its card, its partner and what the rules count for it. */
  readonly notes: readonly string[];
}

/** All that a picture shows of one ply. It is plain data, so that a page can draw it too. */
export interface Scene {
  readonly gameType: string;
  readonly ply: number;
  /** What game this is, such as `Torus Reversi · Club night`. */
  readonly heading: string;
  /** Such as `Move 12: Black f5`. Empty before the game has started. */
  readonly lastMove: string;
  /** The result, or who is to move. */
  readonly standing: string;
  /** In turn order. */
  readonly seats: readonly SceneSeat[];
  readonly teams: readonly (readonly string[])[];
  /** Null before the start, and where only a plugin that is gone could read it. */
  readonly board: BoardCells | null;
  /** The cells that the last move names or, if it names none, those that it changed. */
  readonly played: readonly string[];
  /** Those of `played` that a piece has left. */
  readonly left: readonly string[];
  readonly barred: readonly string[];
  readonly marks: readonly (Mark & { readonly cell: string })[];
  /** What the marks mean, by their `index`. */
  readonly markLabels: readonly string[];
  /** What the rules count for the whole game. */
  readonly notes: readonly string[];
}

export type Table = Pick<Scene, 'teams'> & { readonly seats: readonly string[] };

export const tableOf = ({ seats, teams }: Scene): Table => ({ seats: seats.map(({ seat }) => seat), teams });

export const partnersOf = ({ teams }: Pick<Scene, 'teams'>, seat: string): string[] =>
  teams.find((team) => team.includes(seat))?.filter((other) => other !== seat) ?? [];
