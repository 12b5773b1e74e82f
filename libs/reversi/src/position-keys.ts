import { createHash } from 'node:crypto';
import { PASS, type PositionKeys } from '@outflank/rules';
import { isAction, parseMove } from './action-move';
import { DISCS, HOLE } from './board/cell';
import { gridOf } from './board/grid';
import { Position } from './board/position';
import { parsePosition } from './board/position-text';
import { lastPositionsIn } from './positions/last-positions';
import { SQUARE_PATTERN, squaresOf, type Size, type Square } from './board/square';
import { scanMoves } from './formats/move-list';
import type { Reversi } from './shape';
import { hasEffects, type Slots } from './slots';

const CELLS = [...Object.values(DISCS), HOLE];
/** Each character's place in CELLS, and -1 for an empty square. */
const KINDS = Int8Array.from({ length: 128 }, (_, code) => CELLS.findIndex((cell) => cell.charCodeAt(0) === code));

interface Table {
  /** A high and a low word for each image of the board, the board itself first. */
  readonly width: number;
  readonly words: Int32Array;
}

const tables = new Map<object, Table>();

/** Zobrist's method: a fixed random number for each thing on each square. A key is the exclusive or of them. */
function tableFor(size: Size): Table {
  const grid = gridOf(size);
  let table = tables.get(grid);
  if (table) return table;
  const wordsOf = (text: string): number[] => {
    const digest = createHash('sha256')
      .update(`${size.rows}x${size.columns}${size.tiles ?? ''} ${text}`)
      .digest();
    return [digest.readInt32BE(0), digest.readInt32BE(4)];
  };
  const images = [(square: Square) => square, ...grid.symmetries.map(({ imageOf }) => imageOf)];
  const entries = squaresOf(size).flatMap((square) =>
    CELLS.flatMap((cell) =>
      images.map((imageOf) => imageOf(square)).flatMap(({ row, column }) => wordsOf(`${cell} ${row},${column}`)),
    ),
  );
  // The last entry is the empty board's, so that boards of two sizes differ even then.
  table = { width: 2 * images.length, words: Int32Array.from([...entries, ...images.flatMap(() => wordsOf(''))]) };
  tables.set(grid, table);
  return table;
}

/** Wide enough for the twelve images of a hexagon. */
const sums = new Int32Array(24);

function keyOf(board: Position, symmetric: boolean): bigint {
  const { cells } = board;
  const { width, words: table } = tableFor(board);
  const used = symmetric ? width : 2;
  for (let word = 0; word < used; word++) sums[word] = table[table.length - width + word] ?? 0;
  for (let index = 0; index < cells.length; index++) {
    const kind = KINDS[cells.charCodeAt(index)] ?? -1;
    if (kind < 0) continue;
    const entry = (index * CELLS.length + kind) * width;
    for (let word = 0; word < used; word++) sums[word] = (sums[word] ?? 0) ^ (table[entry + word] ?? 0);
  }
  let [high, low] = [Infinity, Infinity];
  for (let word = 0; word < used; word += 2) {
    const [upper = 0, lower = 0] = [sums[word], sums[word + 1]];
    if (upper < high || (upper === high && lower < low)) [high, low] = [upper, lower];
  }
  return (BigInt(high) << 32n) | BigInt(low >>> 0);
}

const QUOTED_SQUARE = new RegExp(`"${SQUARE_PATTERN}"`);

function needsWholeState(slots: Slots): boolean {
  return hasEffects(slots) || [slots.mayPass, slots.endings, slots.history].some((filled) => filled.length > 0);
}

function placementsIn(text: string): string[] | null {
  const { moves, rest } = scanMoves(text);
  return rest === '' ? moves : null;
}

/** An action stands between commas, since the squares after its verb could otherwise be placements. */
function parseMoves(text: string, slots: Slots): string[] | null {
  if (slots.actions.length === 0) return placementsIn(text);
  const parts = text.split(',').map((part) => {
    const move = parseMove(part, slots);
    return move && isAction(move) ? [move.name] : placementsIn(part);
  });
  return parts.every((moves) => moves !== null) ? parts.flat() : null;
}

export const positionKeys: PositionKeys<Reversi['position']> = {
  defaultVariants: ['standard', 'tournament'],
  keyOf: ({ board }, symmetric) => keyOf(board, symmetric),
  needsWholeState: (slots) => needsWholeState(slots as Slots),
  namesPlace: (memory) => QUOTED_SQUARE.test(memory),
  parseMoves: (text, slots) => parseMoves(text, slots as Slots),

  parsePosition(text, slots) {
    const parsed = parsePosition(text.trimStart().startsWith('[') ? text : `[${withRows(text)}]`);
    const [written, { size }] = [parsed.ok ? parsed.position : (boardIn(text) ?? parsed.message), slots as Slots];
    if (typeof written === 'string') return written;
    // The text of a hexagon looks like that of a square with holes.
    const tiles = written.rows === size.rows && written.columns === size.columns ? size.tiles : undefined;
    return { position: { board: Position.fromRows(written.toRows(), tiles), placed: 0 } };
  },

  // The rightmost of equivalent moves, since games are conventionally written from f5.
  canonicalMove: (moves) => moves.toSorted().findLast((move) => move !== PASS) ?? moves[0],
};

/** The one board of a text in any form that a file may have, or what is wrong with it. Null if it has none. */
function boardIn(text: string): Position | string | null {
  const found = [...lastPositionsIn({ chunks: () => [new TextEncoder().encode(`${text}\n`)] })];
  const [first, second] = found.filter(({ kind }) => kind !== 'warning');
  if (second) return 'Give one position, not several.';
  return first?.kind === 'position' ? first.board : (first?.message ?? null);
}

/** Without its brackets, a board may also have commas between its rows, or be one run of squares as in OBF. */
function withRows(text: string): string {
  const bare = text.replace(/\s/g, '').replaceAll('-', '.').replaceAll(',', '/');
  const side = Math.sqrt(bare.length);
  if (bare.includes('/') || !Number.isInteger(side)) return bare;
  return Array.from({ length: side }, (_, row) => bare.slice(row * side, (row + 1) * side)).join('/');
}
