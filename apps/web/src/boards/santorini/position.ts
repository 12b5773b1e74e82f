import type { BoardState } from '../board-props';
import { geometryOf, type Geometry } from '../geometry';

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
  /** The top row first. */
  readonly heights: readonly string[];
  readonly domes: readonly string[];
  readonly workers: Readonly<Record<string, readonly string[]>>;
  readonly stage: Stage;
  readonly powers: Readonly<Record<string, Power | null>>;
  readonly cardTexts?: CardTexts;
}

export const santoriniGeometry = ({ heights }: Pick<Position, 'heights'>): Geometry =>
  geometryOf({ tiles: 'squares', rows: heights.length, columns: heights[0]?.length ?? 0, rowOne: 'bottom' });

export const positionOf = ({ position }: BoardState): Position => position as Position;

export const hasCards = ({ stage, powers }: Position): boolean =>
  stage.kind === 'draft' || Object.values(powers).some(Boolean);
