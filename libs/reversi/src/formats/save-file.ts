import { linesOf, NO_METADATA, Unreadable, type Entry, type Format, type GameFile, type Line } from '@outflank/records';
import { isCutShort, quote } from '@outflank/rules';
import { DISCS, EMPTY, HOLE } from '../board/cell';
import { Position } from '../board/position';
import { isInside, MAX_SIDE, squareAt } from '../board/square';
import { entryOf, findByLines, plainWriter, withoutPadding } from './plain-text';
import { opposite, recordRules, type Side } from './settings';

const SYMBOLS = { black: '#', white: '@' } as const;
const SIDES = ['black', 'white'] as const;
const sideOf = (symbol: string | undefined): Side | undefined => SIDES.find((side) => SYMBOLS[side] === symbol);

const isSeats = (line: string): boolean => /^[#@]\s*,.*\d\s*;?$/.test(line);
const DISC = /^(\d+)\s*[,;\t]\s*(\d+)\s*[,;\t]\s*([#@])$/;

/** From `symbol,points;` or `symbol,name,points;`. */
function seatsIn(line: string): { side: Side; name: string; points: number }[] {
  return line.split(/;\s*(?=[#@]\s*,)/).flatMap((seat) => {
    const [symbol = '', ...fields] = seat.replace(/;$/, '').split(',');
    const side = sideOf(symbol.trim());
    return side ? { side, name: fields.slice(0, -1).join(','), points: Number(fields.at(-1)) } : [];
  });
}

function* contentOf(file: GameFile): Generator<Line, undefined> {
  for (const line of linesOf(file)) {
    const text = withoutPadding(line.text);
    if (text !== '') yield { ...line, text };
  }
}

const fault = ({ number, text, ended }: Line, what: string): Unreadable =>
  new Unreadable(`The line is ${quote(text)}, ${what}.${ended ? '' : ' The file may be cut off.'}`, number);

function withDisc(board: Position, line: Line): Position {
  const [, row, column, symbol] = DISC.exec(line.text) ?? [];
  const [square, side] = [squareAt(Number(row) - 1, Number(column) - 1), sideOf(symbol)];
  if (!side) throw fault(line, 'where a disc is due, such as 4,5,#');
  if (!isInside(board, square)) throw fault(line, `which is off a board of ${board.rows} by ${board.columns}`);
  if (board.get(square) !== EMPTY) throw fault(line, 'but that square already has a disc');
  return board.set(square, DISCS[side]);
}

function emptyBoard(line: Line): Position {
  const side = /^\d+$/.test(line.text) ? Number(line.text) : 0;
  if (side < 1 || side > MAX_SIDE) throw fault(line, `where the board's size is due, from 1 to ${MAX_SIDE}`);
  return Position.empty({ rows: side, columns: side });
}

function readSave(file: GameFile): Entry[] {
  const found: { seats?: Line; last?: Line; winner?: Line; board?: Position } = {};
  for (const line of contentOf(file)) {
    const { text } = line;
    if (found.board) found.board = withDisc(found.board, line);
    else if (found.last && !found.winner && isSeats(text)) found.winner = line;
    else if (found.last) found.board = emptyBoard(line);
    else if (sideOf(text)) found.last = line;
    else if (isSeats(text)) found.seats = line;
    else if (DISC.test(text)) throw fault(line, 'but the # or @ that says who played last has not come');
  }
  const { board, winner: won } = found;
  const last = sideOf(found.last?.text);
  const discs = board ? board.cells.length - board.count(EMPTY) : 0;
  if (!last || !board || discs === 0) throw new Unreadable('The file ends before its first disc. It may be cut off.');

  const seats = seatsIn(found.seats?.text ?? '');
  const winners = seatsIn(won?.text ?? '');
  const winner = winners.length === 1 ? (winners[0]?.side ?? null) : null;
  const line = (found.seats ?? found.last)?.number ?? 1;
  const game = entryOf('save', 1, line, {
    ...NO_METADATA,
    ...recordRules({ start: board, first: opposite(last) }),
    moves: [],
    players: Object.fromEntries(seats.map(({ side, name }) => [side, name])),
    result: won ? { text: won.text, winner, reason: 'recorded', score: null } : null,
  });
  // Saved points may be out of date, but discs never leave the board, so they are never too many.
  const counted = seats.reduce((sum, { points }) => sum + (points || 0), 0);
  const message = `The points add up to ${counted}, but the discs to ${discs}. The file may be cut off.`;
  return counted > discs ? [game, { kind: 'warning', game: 1, line, message }] : [game];
}

export const saveFile: Format = {
  id: 'save',
  find: ({ text }) =>
    findByLines(
      text,
      (line) => isSeats(withoutPadding(line)) || DISC.test(withoutPadding(line)),
      (line) =>
        /^(?:[#@]|\d+|)$/.test(withoutPadding(line)) ||
        isSeats(withoutPadding(line)) ||
        DISC.test(withoutPadding(line)),
    ),

  read(file) {
    try {
      return readSave(file);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return [{ kind: 'fault', game: 1, line: error.line, ply: null, message: error.message }];
    }
  },

  writer: plainWriter({
    title: 'Save file',
    purpose: 'The latest board as a list of discs, to play on from later.',
    keeps: ['turn', 'result'],
    extension: 'sav',
    holdsMany: false,
    objection({ last }) {
      if (last.rows !== last.columns) return 'a board that is not square';
      if (last.count(EMPTY) === last.cells.length) return 'a board with no discs';
      return last.count(HOLE) > 0 ? 'holes' : null;
    },
    write({ last, toMove }, { game }) {
      const listed = (sides: readonly Side[]): string =>
        sides.map((side) => `${SYMBOLS[side]},${last.count(DISCS[side])};`).join('');
      // The board does not show a draw that cut the game short, so both sides are named.
      const isCalledDraw = game.result?.outcome === 'draw' && isCutShort(game.result);
      const winners = SIDES.filter((side) => isCalledDraw || game.result?.winners.includes(side));
      const discs = last.squares.flatMap((square) => {
        const side = SIDES.find((each) => DISCS[each] === last.get(square));
        return side ? `${square.row + 1},${square.column + 1},${SYMBOLS[side]}` : [];
      });
      return `${[listed(SIDES), SYMBOLS[opposite(toMove)], listed(winners), last.rows, ...discs].join('\n')}\n`;
    },
  }),
};
