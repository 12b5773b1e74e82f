import { PASS } from '@outflank/rules';
import { Position } from '../board/position';
import { parseSquare, SQUARE_PATTERN } from '../board/square';
import { opposite, STANDARD_SETTINGS, type Start } from './settings';

/** A square may be `f5` or `5f`, but a line keeps to one form, or `5f5` could be read either way. */
const FORMS = [
  new RegExp(String.raw`(pass|pa|ps|--|${SQUARE_PATTERN})|\d{1,4}(?:[.):]+|(?=[\s,;]+[a-z-]))|[\s,;]+`, 'y'),
  /(pass|pa|ps|--|\d{1,2}[a-z])|\d{1,4}[.):]+|[\s,;]+/y,
];

export interface Scanned {
  readonly moves: string[];
  /** The text at which the moves stop. Empty for a good line. */
  readonly rest: string;
}

function scanAs(line: string, token: RegExp): Scanned {
  const moves: string[] = [];
  for (let at = 0; at < line.length; at = token.lastIndex) {
    token.lastIndex = at;
    const match = token.exec(line);
    if (!match) return { moves, rest: line.slice(at) };
    const [, move] = match;
    if (move !== undefined) moves.push(parseSquare(move)?.name ?? PASS);
  }
  return { moves, rest: '' };
}

export function scanLine(written: string): Scanned {
  const line = written.toLowerCase();
  let furthest: Scanned = { moves: [], rest: line };
  for (const form of FORMS) {
    const scanned = scanAs(line, form);
    if (scanned.rest === '') return scanned;
    if (scanned.moves.length > furthest.moves.length) furthest = scanned;
  }
  return furthest;
}

const STARTS: readonly Start[] = [
  STANDARD_SETTINGS.start,
  ...[10, 6].map((side) => Position.start({ rows: side, columns: side })),
].flatMap((start) => [{ start, first: 'black' } as const, { start, first: 'white' } as const]);

/** How many moves are tried to identify the start. No side can need to pass this early. */
const OPENING_MOVES = 4;

function countLegalMoves({ start, first }: Start, moves: readonly string[]): number {
  let [board, side, count] = [start, first, 0];
  for (const move of moves.slice(0, OPENING_MOVES)) {
    const after = move === PASS ? null : board.play(move, side);
    if (!after) break;
    [board, side, count] = [after, opposite(side), count + 1];
  }
  return count;
}

/**
 * Infers the board and the first player from the opening, and counts its legal moves there. Each size has different
 * centre squares, so the first two moves fit one start at most. The default is 8 by 8.
 */
export function inferStart(moves: readonly string[]): Start & { readonly legal: number } {
  const tried: (Start & { legal: number })[] = [];
  for (const start of STARTS) {
    const each = { ...start, legal: countLegalMoves(start, moves) };
    if (each.legal === OPENING_MOVES) return each;
    tried.push(each);
  }
  const most = Math.max(...tried.map(({ legal }) => legal));
  const [best, rival] = tried.filter(({ legal }) => legal === most);
  const isClear = best && (!rival || best.start === STANDARD_SETTINGS.start);
  return isClear ? best : { start: STANDARD_SETTINGS.start, first: STANDARD_SETTINGS.first, legal: 0 };
}
