import type { GameState } from '@outflank/client';
import { capitalised } from '../shell/words';

type Result = NonNullable<GameState['result']>;

const REASONS: Partial<Record<string, string>> = {
  resigned: 'by resignation',
  timeout: 'on time',
  agreed: 'by agreement',
  recorded: 'as recorded',
};

/** Such as `Black wins 34–30`, `White wins on time` or `Abandoned`. `seats` are in turn order. */
export function describeResult({ outcome, reason, winners, score }: Result, seats: readonly string[]): string {
  if (outcome === 'void') return capitalised(reason);
  const verdict = outcome === 'draw' ? 'Draw' : `${winners.map(capitalised).join(' and ')} wins`;
  const winnersFirst = [...winners, ...seats.filter((seat) => !winners.includes(seat))];
  const points =
    score && ['no-moves', 'recorded'].includes(reason) && winnersFirst.map((seat) => score[seat]).join('–');
  return [verdict, points, REASONS[reason]].filter(Boolean).join(' ');
}
