import { columnLetter, Coordinates } from '@outflank/coordinates';
import { DISCS } from '@outflank/reversi';
import type { Line, Span } from '../screen';
import type { PlayState } from '../games/open-game';
import type { GameUi } from './game-ui';
import { pendingAction, readMove, summarizeMoves, verbsOf } from './reversi-moves';

const coordinates = Coordinates.fromTop;

// Black and white themselves would vanish into one background or the other.
const pieces = {
  black: { symbol: '#', colour: 'bright_blue' },
  white: { symbol: '@', colour: 'bright_yellow' },
  red: { symbol: 'R', colour: 'red' },
  green: { symbol: 'G', colour: 'green' },
};

const SPANS = new Map<string, Span>(
  Object.entries(pieces).map(([seat, { symbol, colour }]) => [
    DISCS[seat as keyof typeof DISCS],
    { text: symbol, colour },
  ]),
);

export const boardOf = ({ position }: PlayState): string[] => (position && 'board' in position ? position.board : []);

function draw(state: PlayState, marked: readonly string[]): Line[] {
  const board = boardOf(state);
  const margin = String(board.length).length;
  const numbers = Array.from(board[0] ?? '', (_, column) => column + 1);
  const ruler = (mark: (column: number) => string | number): string =>
    `${' '.repeat(margin)} ${numbers.map(mark).join(' ')}`;
  const rows = board.map((cells, row): Line => {
    const spans = Array.from(cells, (cell, column): Span => {
      return marked.includes(coordinates.nameOf(row, column)) ? { text: '*', role: 'info' } : (SPANS.get(cell) ?? cell);
    });
    return [String(coordinates.rowNumber(row)).padStart(margin), ...spans.flatMap((span) => [' ', span])];
  });
  return [
    // A number of two digits is written downwards, which keeps the cells one space apart.
    ...(numbers.length > 9 ? [ruler((column) => Math.floor(column / 10) || ' ')] : []),
    ruler((column) => column % 10),
    ...rows,
    ruler((column) => columnLetter(column - 1)),
  ];
}

export const reversi: GameUi = {
  pieces,
  draw,
  seatSummary: ({ position }, seat) => (position && 'discs' in position ? String(position.discs[seat] ?? 0) : ''),
  pendingAction,
  summarizeMoves,
  readMove,
  beginsMove: (word, state, verbs = []) =>
    /^(\d|[a-z]\d+$)/i.test(word) || verbsOf(state, verbs).includes(word.toLowerCase()),
};
