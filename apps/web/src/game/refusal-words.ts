import type { GameState } from '@outflank/client';
import { idInWords } from '../shell/words';

export interface RefusedMove {
  readonly move: string;
  readonly code: string;
  readonly detail: string;
}

const ADVICE = ' You can play ';

/** The server ends a refusal with the legal moves, which the board shows already. */
export function withoutAdvice(detail: string, legalMoves: readonly string[]): string {
  const at = detail.lastIndexOf(ADVICE);
  const [first = ''] = detail.slice(at + ADVICE.length).split(/,|\.$| and /);
  return at >= 0 && (first === '' || legalMoves.includes(first)) ? detail.slice(0, at) : detail;
}

/** Why a move is refused, for a player. `rule` is the rule that may be behind it, where it has no message of its own. */
export function refusalInWords(
  { move, code, detail }: RefusedMove,
  { legalMoves, barredMoves = [] }: Pick<GameState, 'legalMoves' | 'barredMoves'>,
  rule = '',
): string {
  if (code === 'dead-end') return 'After that, you could not finish your turn.';
  if (code === 'wrong-stage') return 'That cannot be done in this part of the turn.';
  if (code === 'no-flips' && barredMoves.includes(move))
    return `A rule keeps the discs that ${move} outflanks from turning. ${rule}`.trim();
  const reason = withoutAdvice(detail, legalMoves ?? []);
  if (code === 'illegal-move') return reason.replace(`\`${move}\``, move);
  if (code === 'action-not-allowed') {
    const own = reason.replace(`You cannot play \`${move}\`.`, '').trim();
    const isBare = own === '' || own === `You cannot play ${move}.` || /^You cannot [a-z-]+ now\.$/.test(own);
    return isBare ? `${own || `You cannot play ${move}.`} ${rule}`.trim() : own;
  }
  return reason.replace(/^The card `(?:[^`]*[.:])?([^`]+)`/, (_, id: string) => idInWords(id));
}
