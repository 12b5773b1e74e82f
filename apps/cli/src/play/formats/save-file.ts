import { moveOf } from '@outflank/client';
import { DISCS, EMPTY, HOLE } from '@outflank/reversi';
import { quote } from '@outflank/rules';
import { boardOf } from '../game-types/reversi';
import type { Format, Recording } from './format';
import { BOARD_MODULES, startingFrom } from './position';

const BLACK = { symbol: '#', seat: 'black', disc: DISCS.black };
const WHITE = { symbol: '@', seat: 'white', disc: DISCS.white };
const SIDES = [BLACK, WHITE];
const LONGEST_SIDE = 26;

const sideOf = (symbol: string | undefined) => SIDES.find((side) => side.symbol === symbol);
const opposite = (side: typeof BLACK | typeof WHITE) => (side === BLACK ? WHITE : BLACK);

function read(text: string): Recording[] | null {
  const lines = text
    .split('\n')
    // A spreadsheet pads short rows with commas.
    .map((line, index) => ({ text: line.replace(/\s/g, '').replace(/,+$/, ''), number: index + 1 }))
    .filter((line) => line.text !== '');
  const at = lines.findIndex((line) => sideOf(line.text));
  const last = sideOf(lines[at]?.text);
  if (!last) {
    if (!lines.some((line) => /^(\d+,\d+,[#@]|[#@],.*;)$/.test(line.text))) return null;
    throw new Error('The line that says who played last is missing. It is # or @, after the players.');
  }
  const fault = (line: (typeof lines)[number], what: string): Error =>
    new Error(`Line ${line.number} is ${quote(line.text)}, ${what}.`);

  const rest = lines.slice(at + 1);
  const winner = sideOf(/^([#@]),/.exec(rest[0]?.text ?? '')?.[1]);
  const [side, ...discs] = winner ? rest.slice(1) : rest;
  if (!side) throw new Error("It ends before the board's size. It may be cut off.");
  const size = /^\d+$/.test(side.text) ? Number(side.text) : 0;
  if (size < 1 || size > LONGEST_SIDE) throw fault(side, `where the board's size is due, from 1 to ${LONGEST_SIDE}`);

  const board = Array.from({ length: size }, () => Array<string>(size).fill(EMPTY));
  for (const line of discs) {
    const [, row, column, symbol] = /^(\d+),(\d+),(.)$/.exec(line.text) ?? [];
    const [cells, index, owner] = [board[Number(row) - 1], Number(column) - 1, sideOf(symbol)];
    if (!owner) throw fault(line, 'where a disc is due, such as 4,5,#');
    if (cells?.[index] === undefined) throw fault(line, `which is off a board of ${size} by ${size}`);
    if (cells[index] !== EMPTY) throw fault(line, 'but that square already has a disc');
    cells[index] = owner.disc;
  }
  const rules = startingFrom(board.map((cells) => cells.join('')));
  return [{ rules, moves: [], first: opposite(last).seat, loser: winner && opposite(winner).seat }];
}

export const saveFile: Format = {
  id: 'save',
  gameType: 'reversi',
  variant: 'standard',
  holds: BOARD_MODULES,
  keepsTurn: true,
  read,

  objection(state) {
    const board = boardOf(state);
    if (board.length !== board[0]?.length) return 'a board that is not square';
    if (board.join('').includes(HOLE)) return 'holes';
    return Object.keys(state.seats).length > 2 || /[^XO.]/.test(board.join('')) ? 'more than two colours' : null;
  },

  write(state, events) {
    const board = boardOf(state);
    const entry = ({ symbol, disc }: (typeof SIDES)[number]) => `${symbol},${board.join('').split(disc).length - 1};`;
    const lastMover = events.flatMap((event) => moveOf(event) ?? []).at(-1)?.seat;
    const last = (state.turn ?? (lastMover === BLACK.seat ? WHITE.seat : BLACK.seat)) === BLACK.seat ? WHITE : BLACK;
    const winners = SIDES.filter(({ seat }) => state.result?.winners.includes(seat));
    const discs = board.flatMap((cells, row) =>
      Array.from(cells).flatMap((cell, column) =>
        SIDES.filter(({ disc }) => disc === cell).map(({ symbol }) => `${row + 1},${column + 1},${symbol}`),
      ),
    );
    const lines = [SIDES.map(entry).join(''), last.symbol, winners.map(entry).join(''), board.length, ...discs];
    return `${lines.join('\n')}\n`;
  },
};
