import type { Line } from '@outflank/records';
import { COLOURS, isBlack } from '../colours';

const COLOUR = `${COLOURS.black}|${COLOURS.white}|[bwxo](?![a-z\\d])`;
const GAP = String.raw`[\s.):=,;|>-]{0,12}`;
const NO_MOVE = 'passe[sd]|must pass|has no (?:legal |valid )?moves?|cannot move';
const SAYS_PASS = new RegExp(`^(?:black|white) (?:${NO_MOVE})\\.?$`, 'i');
/** One move with all that is said of it. A damaged move counts, so that it rejects its game. */
const SPELLED = new RegExp(
  String.raw`(?<mark>[-*•|]\s{1,9})?(?<word>(?:move|ply|turn|zug|coup) ?#?)?(?:(?<number>\d{1,3})${GAP})?` +
    String.raw`(?:(?<before>${COLOUR})${GAP}(?:play(?:s|ed) )?)?(?<move>[a-z?][\d?]0?|${NO_MOVE}|pass|--)` +
    String.raw`(?: ?\((?<after>${COLOUR})\))?(?: \(\d+[-:]\d+\))?(?:[\s.,;|]+|$)`,
  'iuy',
);
const FIRST_MOVE = /^(?:\d+\. )?\+?[b-g][2-7]/i;
/** So many blank lines may stand between two moves. */
const MAX_BLANKS = 2;

/** The moves of a line such as `3. Black: f5`, as `3. +f5`. None if the line has anything else, or is plain already. */
function movesIn(text: string): string[] {
  const moves: string[] = [];
  for (SPELLED.lastIndex = 0; SPELLED.lastIndex < text.length;) {
    const { mark, word, number, before, after, move } = SPELLED.exec(text)?.groups ?? {};
    const colour = before ?? after;
    const isPlain = moves.length === 0 && (mark ?? word ?? colour) === undefined && !text.includes('|');
    if (move === undefined || isPlain) return [];
    const sign = colour === undefined ? '' : isBlack(colour) ? '+' : '-';
    // White's first move may be numbered 1 too, and begins no game.
    moves.push(`${number && sign !== '-' ? `${number}. ` : ''}${sign}${/[\d?]/.test(move) ? move : 'pass'}`);
  }
  return moves;
}

/**
 * Rewrites moves that have a colour, a word or a bullet each as a plain list. `Black: D3` alone may be a name, so this
 * begins only at a second such move, or at a pass.
 */
export function* withPlainMoves(lines: Iterable<Line>): Iterable<Line> {
  const plain = (line: Line): Line => ({ ...line, text: movesIn(line.text).join(' ') || line.text });
  const held: Line[] = [];
  let hasBegun = false;
  for (const line of lines) {
    const moves = movesIn(line.text);
    const isFirst = FIRST_MOVE.test(moves[0] ?? '');
    hasBegun ||= SAYS_PASS.test(line.text) || (held.length > 0 ? moves.length > 0 : isFirst && moves.length > 1);
    if (hasBegun) yield* [...held.splice(0), line].map(plain);
    else if (isFirst || (line.text === '' && held.length > 0 && held.length <= MAX_BLANKS)) held.push(line);
    else yield* [...held.splice(0), line];
  }
  yield* held;
}
