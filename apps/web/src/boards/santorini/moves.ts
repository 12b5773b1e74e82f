import type { PickableMove } from '@outflank/client';

const CARD_VERBS = ['offer', 'choose'];

export const verbOf = (move: string): string => move.split(' ')[0] ?? '';
export const wordsOf = (move: string): string[] => move.split(' ').slice(1);

const namesCards = (move: string): boolean => CARD_VERBS.includes(verbOf(move));

/** The squares that a move names, if it names nothing else. */
export function squaresOf(move: string): string[] {
  const words = wordsOf(move);
  return !namesCards(move) && words.every((word) => /^[a-z]\d+$/.test(word)) ? words : [];
}

/** All but the moves of a draft, which are made on the cards. It reads only their notation, so it works for any card. */
export const pickableMoves = (legalMoves: readonly string[]): PickableMove[] =>
  legalMoves.filter((move) => !namesCards(move)).map((move) => ({ move, picks: [squaresOf(move)] }));

/** The move of a draft that names just these cards. */
export const moveWithCards = (legalMoves: readonly string[], cards: readonly string[]): string | undefined =>
  legalMoves.find((move) => namesCards(move) && wordsOf(move).toSorted().join() === cards.toSorted().join());
