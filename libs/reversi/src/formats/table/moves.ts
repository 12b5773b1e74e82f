import { PASS } from '@outflank/rules';
import { plainForm, scanMoves, unwrapped } from '../move-list';
import { roleOf } from './headers';
import { inferStart } from '../infer-start';

/** An opening has no more moves than this. */
const MAX_OPENING = 20;

/** The moves are looked for in this many columns. */
const MAX_COLUMNS = 256;
const DAMAGED_MOVE = /^(?:[a-z]\P{L}{1,2}|[^\d+-]\d)$/iu;

const movesIn = (text: string): string[] => scanMoves(plainForm(text)).moves;

/** Whether a cell has something of a list of moves, however damaged. */
export const hasSquares = (cell = ''): boolean => /[a-j]\d.*[a-j]\d/is.test(plainForm(cell));

/**
 * The text of the moves that begin in a column, and the column after them. With one move to a cell, they go on until a
 * header names something else. They also go on under a header that differs only in its numbers, as `Moves 31-60` does.
 */
export function movesAt(cells: readonly string[], column: number, header: readonly string[] = []) {
  const first = cells[column] ?? '';
  let end = column + 1;
  const isMove = (cell: string): boolean => cell.length <= 4 && movesIn(cell).length === 1;
  if (isMove(first)) {
    const isFree = (at: number): boolean => !header[at] || /\d/.test(header[at]);
    // A damaged move is taken along, so that the game is refused and not cut short.
    const last = cells.findLastIndex(
      (cell, at) => at >= column && (isMove(cell) || DAMAGED_MOVE.test(cell)) && isFree(at),
    );
    end = Math.max(end, last + 1);
  }
  const stemAt = (at: number): string | undefined => header[at]?.replace(/\d+/g, '0');
  const goesOn = (cell = ''): boolean => movesIn(cell).length > 0 && gameIn(cell).length === 0;
  while (stemAt(column)?.includes('0') && stemAt(end) === stemAt(column) && goesOn(cells[end])) end++;
  return { text: unwrapped(cells.slice(column, end).join(' ').trim()), end };
}

/** The moves, if the text begins as a game does. */
function gameIn(text: string): string[] {
  const moves = movesIn(text);
  const least = Math.min(Math.max(moves.length, 2), 4);
  return moves.length >= least && inferStart(moves).legal >= least ? moves.filter((move) => move !== PASS) : [];
}

/** The first column in which a game begins, or -1. */
export const gameColumn = (cells: readonly string[]): number =>
  cells.slice(0, MAX_COLUMNS).findIndex((_, column) => gameIn(movesAt(cells, column).text).length > 0);

interface Candidate {
  readonly column: number;
  /** Each row's moves, joined. Empty where it has no game. */
  readonly games: readonly string[];
  readonly count: number;
}

/** The columns in which some row has a game. */
export function columnsWithGames(rows: readonly (readonly string[])[], header: readonly string[]): Candidate[] {
  const columns = new Map<number, string[]>();
  for (const [index, cells] of rows.entries())
    for (let column = 0; column < Math.min(cells.length, MAX_COLUMNS);) {
      const { text, end } = movesAt(cells, column, header);
      const moves = gameIn(text).join(' ');
      if (moves !== '') {
        const games = columns.get(column) ?? rows.map(() => '');
        games[index] = moves;
        columns.set(column, games);
      }
      column = moves === '' ? column + 1 : end;
    }
  return Array.from(columns, ([column, games]) => ({ column, games, count: games.filter(Boolean).length }));
}

const isOpening = ({ games }: Candidate): boolean => games.every((game) => game.split(' ').length <= MAX_OPENING);

/** Those of the candidates that could be the column of moves. */
export function likeliest(candidates: readonly Candidate[], header: readonly string[]): Candidate[] {
  const prefer = (all: readonly Candidate[], isBetter: (each: Candidate) => boolean): Candidate[] =>
    all.some(isBetter) ? all.filter(isBetter) : [...all];
  const roleIn = ({ column }: Candidate) => roleOf(header[column] ?? '');
  let left = candidates.filter((each) => roleIn(each) !== 'opening' || !isOpening(each));
  left = prefer(left, (each) => roleIn(each) === 'moves');
  const most = Math.max(...left.map(({ count }) => count));
  left = left.filter(({ count }) => 2 * count > most);
  left = prefer(left, (each) => !isOpening(each));
  // A column that only repeats the start of another adds nothing.
  const repeats = (one: Candidate, other: Candidate): boolean =>
    one.games.every((game, row) => other.games[row]?.startsWith(game));
  return left.filter(
    (one, at) => !left.some((other, rival) => repeats(one, other) && (rival < at || !repeats(other, one))),
  );
}
