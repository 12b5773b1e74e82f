import type { GameRecord } from './game-record';

export const PROTOCOLS = { gtp: 'GTP', nboard: "NBoard's protocol" } as const;

export interface MoveRequest {
  readonly record: GameRecord;
  /** What the engine's clock shows. Null in a game with no clock. */
  readonly clockMs: number | null;
  /** After this long it counts as hung. */
  readonly limitMs: number;
}

export interface Protocol {
  /** What the engine calls itself, if it says. */
  readonly name: string | undefined;
  /** The engine's move as it wrote it, for a seat that has one. */
  chooseMove(request: MoveRequest): Promise<string>;
}
