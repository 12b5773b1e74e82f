import { columnLetter, Coordinates } from '@outflank/coordinates';
import { DISCS } from '@outflank/reversi';
import { quote } from '@outflank/rules';
import type { Line, Span } from '../screen';
import type { PlayState } from '../games/open-game';
import type { GameUi } from './game-ui';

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

function readMove(words: readonly string[]): string {
  const text = words.join(' ').normalize('NFKC');
  const [, row, column] = /^(\d{1,3})[\s,]+(\d{1,3})$/.exec(text) ?? /^(\d)(\d)$/.exec(text) ?? [];
  if (column !== undefined && (Number(column) < 1 || Number(column) > 26))
    throw new Error(`There is no column ${column}. Columns count from 1, at the left.`);
  const square = column
    ? { row: Number(row) - 1, column: Number(column) - 1 }
    : coordinates.parse(text.replace(/(?<=\d)[\s,]+(?=\D)|(?<=\D)[\s,]+/g, ''));
  if (square) return coordinates.nameOf(square.row, square.column);
  if (/^\d{3,4}$/.test(text))
    throw new Error(`Put a space between the row and the column of ${text}, as in play 10 4.`);
  throw new Error(`${quote(text)} is not a square. Row 3, column 4 is written 3 4, 34, 3d or d3.`);
}

export const reversi: GameUi = {
  pieces,
  draw,
  seatSummary: ({ position }, seat) => (position && 'discs' in position ? String(position.discs[seat] ?? 0) : ''),
  readMove,
  beginsMove: (word) => /^(\d|[a-z]\d+$)/i.test(word),
};
