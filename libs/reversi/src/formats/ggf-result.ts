import type { RecordedResult } from '@outflank/records';
import { commentIn } from './ggf-comments';
import { parseNumber } from './metadata';
import { valueIn, type Property } from './property-lists';
import { byMargin, byWinner, leaderBy, type Ending } from './recorded-result';
import type { GameSettings } from './settings';
import { isNoResult, makeWinner, parseResult, parseResultOrColour } from './written-result';

const REASONS = new Map<string, RecordedResult['reason']>([
  ['r', 'resigned'],
  ['t', 'timeout'],
  ['s', 'agreed'],
]);

/** GGF has no mark for a claim, which is nearest to a loss on time. NBoard and ntest refuse `:s`, for an agreement. */
const SUFFIXES: Partial<Record<Ending['reason'], string>> = { resigned: ':r', timeout: ':t', claimed: ':t' };

/** `:l` marks a game that was adjourned. */
export const isUnfinished = (text: string): boolean => isNoResult(text) || /:\s*l$/i.test(text);

/** Null where there is none, or it cannot be read. */
export function parseGgfResult(properties: readonly Property[], settings: GameSettings): RecordedResult | null {
  const text = valueIn(properties, 'RE') ?? '';
  const scored = isUnfinished(text) ? null : parseValue(text, settings);
  const bare = parseResult(commentIn(properties, 'Result') ?? '', settings);
  if (!bare || (scored && (scored.winner !== null || bare.winner !== null))) return scored;
  return commentIn(properties, 'Termination')?.toLowerCase() === 'agreed' ? { ...bare, reason: 'agreed' } : bare;
}

/** Black's margin with any mark of a reason, or a result as the other formats write it. */
function parseValue(text: string, settings: GameSettings): RecordedResult | null {
  const [number, suffix = ''] = text.toLowerCase().split(':', 2);
  const margin = parseNumber(number);
  if (margin === null || /\d/.test(suffix)) return parseResultOrColour(text, settings);
  const reason = REASONS.get(suffix.trim());
  if (!reason) return byMargin(text, margin, settings);
  // Only the sign says who resigned or ran out of time.
  return margin === 0 && reason !== 'agreed' ? null : byWinner(text, leaderBy(margin), reason);
}

/** Whether `RE`, which needs a number, would have to invent one to name the winner. */
export const isWinWithoutMargin = ({ winner, reason, margin }: Ending): boolean =>
  winner !== null && margin === null && !(reason in SUFFIXES);

/** The value of `RE`. Before `:r` and `:t`, GGS writes the whole board whatever the discs, so that is no score. */
export function makeGgfResult(ending: Ending | null, squares: number): string {
  if (!ending || isWinWithoutMargin(ending)) return '?';
  const { winner, reason, margin } = ending;
  const points = margin ?? (winner === null ? 0 : winner === 'black' ? squares : -squares);
  return `${points < 0 ? '' : '+'}${points.toFixed(3)}${SUFFIXES[reason] ?? ''}`;
}

/** What `RE` cannot say of a result with no score. */
export function resultComments(ending: Ending | null): Record<string, string> {
  if (ending?.margin !== null || ending.reason in SUFFIXES) return {};
  return { Result: makeWinner(ending.winner), Termination: ending.reason === 'agreed' ? 'agreed' : '' };
}
