import type { WrittenRules } from '@outflank/rules';

/** What the conformance suite or a check found. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly moves?: readonly string[] | undefined;
  readonly seed?: number | undefined;
}

/** Of a game that never ends, the last moves show what it repeats. */
const ENDLESS_MOVES = 12;

/** Quoted, so that they can be pasted into `when`. */
const listed = (moves: readonly string[]): string => moves.map((move) => `'${move}'`).join(', ');

function whenShown(code: string, moves: readonly string[]): string {
  if (moves.length === 0) return 'at the start';
  if (code === 'endless-game') return `by a game whose last moves were ${listed(moves.slice(-ENDLESS_MOVES))}`;
  return `by the moves ${listed(moves)}`;
}

/** The fault in words, and then where it shows. */
export function describeFault({ code, message, moves, seed }: Fault, rules: WrittenRules): string {
  const lines = [`${message} [${code}]`];
  if (Object.keys(rules).length > 0) lines.push(`The rules are ${JSON.stringify(rules)}.`);
  if (moves) lines.push(`Shown ${whenShown(code, moves)}${seed === undefined ? '' : `, under seed ${seed}`}.`);
  return lines.join('\n');
}
