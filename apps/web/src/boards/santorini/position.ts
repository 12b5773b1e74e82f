import { geometryOf, type Geometry } from '@outflank/picture';
import type { BoardState } from '../board-props';

export type Stage =
  | {
      readonly kind: 'draft';
      readonly phase: string;
      readonly cards: readonly string[];
      /** Where three or four cards are offered, one at a time. */
      readonly offered?: readonly string[];
    }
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
  /** Whose powers each seat has, once a card has changed that. */
  readonly uses?: Readonly<Record<string, readonly string[]>>;
  /** Four are two teams, whose workers are under their first seats. */
  readonly players?: number;
  readonly cardTexts?: CardTexts;
}

export const santoriniGeometry = ({ heights }: Pick<Position, 'heights'>): Geometry =>
  geometryOf({ tiles: 'squares', rows: heights.length, columns: heights[0]?.length ?? 0, rowOne: 'bottom' });

export const positionOf = ({ position }: BoardState): Position => position as Position;

export const hasCards = ({ stage, powers }: Position): boolean =>
  stage.kind === 'draft' || Object.values(powers).some(Boolean);

/** The card whose power shapes the seat's turns now. */
export const powerInUse = ({ powers, uses }: Position, seat: string | null): string | undefined =>
  uses?.[seat ?? ''] ? uses[seat ?? '']?.at(-1) : powers[seat ?? '']?.card;

export const playsWrittenCard = (position: Position, seat: string | null): boolean =>
  position.cardTexts?.[powerInUse(position, seat) ?? ''] !== undefined;

/** Whether a draft has so many cards on the table that they are drawn in place of the squares. */
export const showsPool = ({ stage }: Position): boolean =>
  stage.kind === 'draft' && stage.cards.length + (stage.offered?.length ?? 0) > 2;

const PARTNERS = new Map([
  ['blue', 'orange'],
  ['white', 'black'],
]);

/** The seat that shares the workers of this one. */
export const partnerOf = ({ players }: Pick<Position, 'players'>, owner: string): string | undefined =>
  players === 4 ? PARTNERS.get(owner) : undefined;
