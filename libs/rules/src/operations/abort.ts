import { awaitsFirstMove } from '../clock/clock';
import { endedWithNoResult } from '../events';
import type { Game } from '../game';
import { getOwn } from '../json';
import type { RuleFreeOperation } from './operation';
import { notEnded } from './shared-clauses';

const isWaiting = ({ status }: Game): boolean => status === 'waiting';

/** Each reason, and the games that it can end. */
const REASONS = {
  expired: isWaiting,
  abandoned: isWaiting,
  aborted: awaitsFirstMove,
  'rules-failed': ({ status }: Game) => status === 'playing',
  'called-off': () => true,
};

export const ABORT_REASONS = Object.keys(REASONS);

export interface Abort {
  readonly type: 'Abort';
  readonly actor: null;
  readonly reason: keyof typeof REASONS;
}

export const abort: RuleFreeOperation<Abort> = {
  summary: "The server's own command: ends a game that cannot go on, with no result.",
  preconditions: [
    notEnded,
    {
      id: 'impossible-result',
      description:
        'The reason fits: `expired` or `abandoned` before the start, `aborted` while a clock waits for a first move, `rules-failed` during play, or `called-off` at any time.',
      holds: ({ game, command }) => getOwn(REASONS, command.reason)?.(game) ?? false,
    },
  ],
  postconditions: [
    {
      id: 'nobody-wins',
      description: 'The game has ended with no result, for that reason.',
      holds: ({ command, after: { result } }) => result?.outcome === 'void' && result.reason === command.reason,
    },
  ],
  perform: ({ command }) => [endedWithNoResult(command.reason)],
};
