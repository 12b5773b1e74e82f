import { breaches, type Breach, type Contract } from '../contract';
import { findEvent, type Result } from '../events';
import type { Ended, Outcome, Started } from '../situation';
import { areWholeTeams, scoreOfSide, sidesOf } from '../teams';
import { ABORT_REASONS } from './abort';
import type { ChangeContext } from './operation';

/** Start and End are not commands: their contracts apply to whichever command starts or ends a game. */
export const startContract: Contract<never, Started> = {
  summary: 'Sets up the board, as part of the Join that fills the last seat.',
  preconditions: [],
  postconditions: [],
};

export const endContract: Contract<never, Ended> = {
  summary: 'Gives the result, as part of the command after which the rules end the game.',
  preconditions: [],
  postconditions: [
    {
      id: 'result-consistent',
      description: 'A win has winners, all still in the game, and no other outcome has any.',
      holds: ({ result, after }) =>
        (result.outcome === 'win') === result.winners.length > 0 &&
        result.winners.every((seat) => after.seats.includes(seat)),
    },
    {
      id: 'teams-share-result',
      description:
        'In a team game, partners win together, and a draw is between teams: by score, two have the same sum.',
      holds: ({ result, after, slots: { teams } }) => {
        if (!teams || result.outcome !== 'draw') return areWholeTeams(teams, result.winners);
        const sides = sidesOf(teams, after.seats);
        const score = isScored(result) ? (result.score ?? {}) : {};
        return new Set(sides.map((side) => scoreOfSide(score, side))).size < sides.length;
      },
    },
  ],
};

/** Endings that come from the players, a record, an admin or the server, whatever the rules are. */
const CUT_SHORT = ['resigned', 'timeout', 'claimed', 'agreed', 'recorded', 'awarded', ...ABORT_REASONS];

export const isCutShort = ({ reason }: Pick<Result, 'reason'>): boolean => CUT_SHORT.includes(reason);

/** Whether the rules ended the game without naming a winner, so that the final score decides it. */
export const isScored = ({ reason }: Result): boolean => ['no-moves', 'end-condition', 'ply-limit'].includes(reason);

export function outcomeOf({ after, events, rules: { slots }, now }: ChangeContext<unknown>): Outcome {
  const { position, seats, turn, ply, midTurn, memory, clock, result } = after;
  return { slots, events, now, after: { position, seats, turn, ply, midTurn, memory, clock, result, slots } };
}

export function startAndEndBreaches(
  outcome: Outcome,
  { game, rules: { contracts } }: ChangeContext<unknown>,
): Breach[] {
  // A fork starts from its parent's state, so the Start contract does not apply.
  const started = game.setup.resumes ? undefined : findEvent(outcome.events, 'GameStarted');
  const { result } = outcome.after;
  const found: Breach[] = [];
  if (started) {
    const clauses = [...startContract.postconditions, ...(contracts.Start?.postconditions ?? [])];
    found.push(...breaches('Start', clauses, { ...outcome, next: started.data.next }));
  }
  if (result && !isCutShort(result)) {
    const clauses = [...endContract.postconditions, ...(contracts.End?.postconditions ?? [])];
    found.push(...breaches('End', clauses, { ...outcome, result }));
  }
  return found;
}
