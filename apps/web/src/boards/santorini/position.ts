import { Coordinates } from '@outflank/coordinates';
import type { BoardState } from '../board-props';

export type Stage =
  | { readonly kind: 'draft'; readonly phase: string; readonly cards: readonly string[] }
  | {
      readonly kind: 'move' | 'build' | 'power';
      readonly phase: string;
      readonly optional: boolean;
      readonly worker: string | null;
    }
  | { readonly kind: 'place' | 'end' };

/** A card, with whatever it keeps. */
export type Power = { readonly card: string } & Readonly<Record<string, unknown>>;

/** For the cards that are written as data, by key. */
export type CardTexts = Readonly<Record<string, { readonly title: string; readonly summary: string }>> | undefined;

export interface Position {
  /** Rank 5 first. */
  readonly heights: readonly string[];
  readonly domes: readonly string[];
  readonly workers: Readonly<Record<string, readonly string[]>>;
  readonly stage: Stage;
  readonly powers: Readonly<Record<string, Power | null>>;
  readonly cardTexts?: CardTexts;
}

export const SIDE = 5;
export const COORDINATES = Coordinates.fromBottom(SIDE);

export const positionOf = ({ position }: BoardState): Position => position as Position;

export const hasCards = ({ stage, powers }: Position): boolean =>
  stage.kind === 'draft' || Object.values(powers).some(Boolean);
