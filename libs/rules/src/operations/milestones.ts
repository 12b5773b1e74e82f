import type { Rules } from '../composition/rules';
import { breaches, type Breach, type Contract } from '../contract';
import { findEvent, type GameEvent } from '../events';
import type { Game } from '../game';
import type { Ended, Outcome, Started } from '../situation';

/** Start and End are no commands: their contracts bind whichever command starts or ends a game. */
export const start: Contract<never, Started> = {
  summary: 'Sets up the board, as part of the Join that fills the last seat.',
  preconditions: [],
  postconditions: [],
};

export const end: Contract<never, Ended> = {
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
  ],
};

/** Endings that come from the players, whatever the rules are. */
const WALKED_AWAY = ['resigned', 'abandoned'];

export function outcomeOf(
  { position, seats, turn, ply, memory, result }: Game,
  events: readonly GameEvent[],
  { slots }: Rules,
): Outcome {
  return { slots, events, after: { position, seats, turn, ply, memory, result, slots } };
}

export function milestoneBreaches(outcome: Outcome, { contracts }: Rules): Breach[] {
  const started = findEvent(outcome.events, 'GameStarted');
  const { result } = outcome.after;
  const found: Breach[] = [];
  if (started) {
    const clauses = [...start.postconditions, ...(contracts.Start?.postconditions ?? [])];
    found.push(...breaches('Start', clauses, { ...outcome, next: started.data.next }));
  }
  if (result && !WALKED_AWAY.includes(result.reason)) {
    const clauses = [...end.postconditions, ...(contracts.End?.postconditions ?? [])];
    found.push(...breaches('End', clauses, { ...outcome, result }));
  }
  return found;
}
