import type { RecordedResult } from '@outflank/records';
import { parseNumber } from './metadata';
import { byMargin, byScore, byWinner, leaderBy, squaresIn } from './recorded-result';
import { STANDARD_SETTINGS, type GameSettings, type Side } from './settings';

const PAIR = /^(\d{1,3}(?:\.[05])?) ?[-‐–—−:] ?(\d{1,3}(?:\.[05])?)$/;
const SIDE_AND_MARGIN = /^(b|w|black|white) ?\+ ?(.*)$/is;
const SIDE_ALONE = /^(black|white) (?:wins|won)$/i;

const sideIn = (colour: string): Side => (/^b/i.test(colour) ? 'black' : 'white');

/** Whether the text says that there is no result, as `*`, `?` and Edax's `-127` do. */
export const isNoResult = (text: string): boolean => /^(?:[*?-]*|0-0|void|[+-]?127(?:\.0*)?)$/i.test(text.trim());

/**
 * Reads `1-0`, `1/2-1/2`, `34-30`, `34:30`, `B+4`, `W+R` or `Draw`. Black comes first, and points that add up to one
 * or two are a winner, not discs. Null for any other text, and for a score that the board cannot hold.
 */
export function parseResult(text: string, settings: GameSettings = STANDARD_SETTINGS): RecordedResult | null {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/1[/⁄]2|0,5/g, '0.5');
  if (/^(?:0|draw|jigo)$/i.test(plain)) return byWinner(text, null, 'recorded');

  const [black, white] = (PAIR.exec(plain) ?? []).slice(1).map(Number);
  if (black !== undefined && white !== undefined) {
    if (black + white === 0 || black + white > squaresIn(settings.start)) return null;
    if (black + white <= 2) return byWinner(text, leaderBy(black - white), 'recorded');
    const result = byScore(text, { black, white });
    return settings.anti ? { ...result, winner: leaderBy(white - black) } : result;
  }

  const [, side, how = ''] = SIDE_AND_MARGIN.exec(plain) ?? SIDE_ALONE.exec(plain) ?? [];
  if (side === undefined) return null;
  const [winner, points] = [sideIn(side), parseNumber(how)];
  if (points !== null) return byMargin(text, winner === 'black' ? points : -points, settings);
  return byWinner(text, winner, /^r/i.test(how) ? 'resigned' : /^t/i.test(how) ? 'timeout' : 'recorded');
}

/** In a game's own result a colour alone is its winner, whereas a table's `W` may stand for a win. */
export function parseResultOrColour(text: string, settings: GameSettings): RecordedResult | null {
  if (!/^(?:b|w|black|white)$/i.test(text)) return parseResult(text, settings);
  return byWinner(text, sideIn(text), 'recorded');
}

/** A result with no score. Null is a draw. */
export const makeWinner = (winner: RecordedResult['winner']): string =>
  winner === null ? '1/2-1/2' : winner === 'black' ? '1-0' : '0-1';

/** Why a game ended, from words such as `Black resigned` or `time forfeit`. */
export function reasonIn(termination: string): RecordedResult['reason'] {
  if (/\bresign/i.test(termination)) return 'resigned';
  if (/\btime(?:out)?\b/i.test(termination)) return 'timeout';
  return /\bagree/i.test(termination) ? 'agreed' : 'recorded';
}
