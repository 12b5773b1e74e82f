import { PASS } from '@outflank/rules';

export const MAX_MOVE_LENGTH = 100;
export const START = 'start';
/** The first word of a rule's action, which keeps it apart from every move of the game's own. */
export const USE = 'use';

export const isAction = (move: string): boolean => move.startsWith(`${USE} `);

export const actionText = (verb: string, cells: readonly string[]): string => [USE, verb, ...cells].join(' ');

export const verbOf = (action: string): string => action.split(' ')[1] ?? '';

/** Null for text that can be no game's move. */
export function parseMove(text: string): string | null {
  if (text.length > MAX_MOVE_LENGTH) return null;
  const move = text.trim().toLowerCase().replace(/\s+/g, ' ');
  return move !== PASS && /^[a-z0-9][a-z0-9 -]*$/.test(move) ? move : null;
}

/** The cells that a move names, in order. */
export const cellsIn = (move: string, grid: { has(cell: string): boolean }): string[] =>
  move.split(/[ -]/).filter((word) => grid.has(word));

/** Those that begin with the most of the tried move's words come first. */
export function nearestFirst(moves: readonly string[], tried: string): string[] {
  const words = tried.split(/[ -]/);
  const shared = (move: string): number => {
    const own = move.split(/[ -]/);
    const differs = words.findIndex((word, index) => word !== own[index]);
    return differs < 0 ? words.length : differs;
  };
  return moves
    .map((move) => ({ move, count: shared(move) }))
    .sort((first, second) => second.count - first.count)
    .map(({ move }) => move);
}
