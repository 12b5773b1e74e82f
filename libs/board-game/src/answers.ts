// Each function takes what a plugin returned, and gives it in the form that is stored or throws to say what is wrong.
import { frozenJson, isPlainObject, messageOf, PASS, quote, suggest, type Seat } from '@outflank/rules';
import { isAction, MAX_MOVE_LENGTH, parseMove, START, USE } from './move-text';
import { HOLE, Position, type Change, type Piece } from './position';
import type { Verdict } from './spec';

type Fields = Readonly<Record<string, unknown>>;

export const CHANGE_KEYS = ['pieces', 'levels', 'state'];
const MAX_STATE_LENGTH = 100_000;
const MAX_SENTENCE_LENGTH = 300;

export function described(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'number' || typeof value === 'bigint') return quote(String(value));
  if (typeof value !== 'object' || value === null) return quote(value);
  if (value instanceof Position) return 'a whole position';
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return Array.isArray(value) ? 'a list' : kind === 'Object' ? 'an object' : `a ${kind}`;
}

export function fieldsOf(value: unknown, keys: readonly string[], example: string): Fields {
  if (!isPlainObject(value)) throw new TypeError(`It gave ${described(value)}, but must give ${example}.`);
  for (const key of Object.keys(value))
    if (!keys.includes(key)) throw new TypeError(`It gave the unknown key ${quote(key)}${suggest(key, keys)}`);
  return value as Fields;
}

export function seatIn(value: unknown, key: string, seats: readonly Seat[]): Seat {
  if (typeof value === 'string' && seats.includes(value)) return value;
  throw new RangeError(`Its \`${key}\` is ${described(value)}, which is no seat${suggest(String(value), seats)}`);
}

export function numberIn(value: unknown, what: string): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new TypeError(`${what} is ${described(value)}, but must be a finite number.`);
}

export function booleanIn(value: unknown, what: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new TypeError(`${what} is ${described(value)}, but must be true or false.`);
}

export function cellIn(value: unknown, { grid }: Position): string {
  if (typeof value === 'string' && grid.has(value)) return value;
  const range = `${grid.cells[0] ?? ''} at the top left to ${grid.cells.at(-1) ?? ''}`;
  throw new RangeError(`It names ${described(value)}, which is not a cell. They go from ${range}.`);
}

function byCell<T>(value: unknown, key: string, position: Position, read: (each: unknown, cell: string) => T) {
  if (!isPlainObject(value))
    throw new TypeError(`Its \`${key}\` is ${described(value)}, but must be an object with a key for each cell.`);
  const copy: Record<string, T> = {};
  for (const cell of Object.keys(value)) copy[cellIn(cell, position)] = read((value as Fields)[cell], cell);
  return copy;
}

/** Whether it is a piece of one of these seats, of one of these kinds, or both. */
export function isPiece(piece: unknown, seats: readonly Seat[], kinds: readonly string[]): piece is Piece {
  if (typeof piece !== 'string') return false;
  if (seats.includes(piece) || piece === HOLE || kinds.includes(piece)) return true;
  const space = piece.indexOf(' ');
  return space > 0 && seats.includes(piece.slice(0, space)) && kinds.includes(piece.slice(space + 1));
}

function stateIn(value: unknown) {
  try {
    const state = frozenJson(value);
    const text = JSON.stringify(state);
    if (text.length > MAX_STATE_LENGTH) throw new RangeError(`It has more than ${MAX_STATE_LENGTH} characters.`);
    if (/(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/.test(text)) throw new RangeError('It holds a NUL or a lone surrogate.');
    return state;
  } catch (error) {
    const why = messageOf(error).includes('call stack') ? 'It holds itself.' : messageOf(error);
    throw new TypeError(`Its \`state\` must be JSON that can be stored. ${why}`, { cause: error });
  }
}

export function changeIn({ pieces, levels, state }: Fields, position: Position, kinds: readonly string[]): Change {
  const change: { -readonly [Key in keyof Change]: Change[Key] } = {};
  if (pieces !== undefined)
    change.pieces = byCell(pieces, 'pieces', position, (piece, cell) => {
      if (piece === null || isPiece(piece, position.seats, kinds)) return piece;
      const known = kinds.length > 0 ? kinds.join(', ') : 'there are none';
      throw new RangeError(
        `It puts ${described(piece)} on ${cell}. A piece is a seat (${position.seats.join(', ')}), a kind from ` +
          `\`symbols\` (${known}), or a seat, a space and a kind. Null empties a cell.`,
      );
    });
  if (levels !== undefined)
    change.levels = byCell(levels, 'levels', position, (level, cell) => {
      if (Number.isSafeInteger(level)) return (level as number) + 0;
      throw new RangeError(`It gives ${cell} the level ${described(level)}, but a level is a whole number.`);
    });
  if (state !== undefined) change.state = stateIn(state);
  return change;
}

export function moveFault(move: unknown): string | null {
  if (typeof move !== 'string') return `It lists ${described(move)}, but a move is text.`;
  const lists = `It lists ${quote(move)}`;
  if (move === PASS) return `${lists}, which is no move. A seat with none passes, and \`mayPass\` lets any other.`;
  if (move === START) return `${lists}, which stands for the start of the game. Choose another word.`;
  if (isAction(move)) return `${lists}, but moves that begin with \`${USE}\` are the actions of rules.`;
  if (parseMove(move) === move) return null;
  return `${lists}. A move is up to ${MAX_MOVE_LENGTH} characters: words of a-z, 0-9 and hyphens, with one space between them.`;
}

const OUTCOMES = ['winner', 'loser', 'draw', 'score'];
const VERDICT_KEYS = [...OUTCOMES, 'why'];

export function verdictIn(value: unknown, seats: readonly Seat[], inGame: readonly Seat[]): Verdict {
  const fields = fieldsOf(value, VERDICT_KEYS, "null, or a verdict such as `{ winner: 'red' }`");
  const { winner, loser, draw, score, why } = fields;
  if (
    why !== undefined &&
    (typeof why !== 'string' || why.length > MAX_SENTENCE_LENGTH || /^$|[\p{Cc}\p{Cs}]/u.test(why))
  )
    throw new TypeError(`Its \`why\` must be one line of up to ${MAX_SENTENCE_LENGTH} characters.`);
  const said = why === undefined ? {} : { why };
  if (OUTCOMES.filter((key) => fields[key] !== undefined).length !== 1)
    throw new TypeError('A verdict has exactly one of `winner`, `loser`, `draw` and `score`.');
  if (winner !== undefined) {
    if (inGame.includes(seatIn(winner, 'winner', seats))) return { winner: winner as Seat, ...said };
    throw new RangeError(`Its \`winner\` is ${quote(winner)}, which is out. Choose among \`seats\`.`);
  }
  if (loser !== undefined) return { loser: [loser].flat().map((each) => seatIn(each, 'loser', seats)), ...said };
  if (draw === true) return { draw, ...said };
  if (draw !== undefined) throw new TypeError('Its `draw` can only be true. Null lets the game go on.');
  if (!isPlainObject(score)) throw new TypeError(`Its \`score\` is ${described(score)}, but must be numbers by seat.`);
  for (const seat of Object.keys(score)) seatIn(seat, 'score', seats);
  const points = (seat: Seat): number =>
    numberIn((score as Fields)[seat] ?? (inGame.includes(seat) ? undefined : 0), `The score of ${seat}`);
  return { score: Object.fromEntries(seats.map((seat) => [seat, points(seat)])), ...said };
}

export const tintsIn = (tints: unknown, position: Position): Record<string, Seat> =>
  byCell(tints, 'tints', position, (seat) => seatIn(seat, 'tints', position.seats));
