import type { Clause } from '../contract';
import type { Seat } from '../events';
import { sameJson } from '../json';
import { seatsHeld, type Actor, type ChangeContext, type CommandContext } from './operation';
import { notOver, seated, started } from './shared-clauses';

export interface DrawCommand {
  readonly actor: Actor;
  /** For deciding a stored command again. An import knows its players by name alone, so two may share an id. */
  readonly seats?: readonly Seat[] | undefined;
}

/** A player speaks for all their seats that are still in the game. */
export const seatsSpokenFor = ({ game, command: { actor, seats } }: CommandContext<DrawCommand>): Seat[] =>
  seatsHeld(game, actor).filter(
    (seat) => game.seats.includes(seat) && (!game.setup.source || (seats?.includes(seat) ?? true)),
  );

export const drawPreconditions: readonly Clause<CommandContext<DrawCommand>>[] = [
  { ...seated, description: 'The caller holds a seat in the game.' },
  notOver,
  started,
  {
    id: 'already-eliminated',
    description: 'The caller is still in the game.',
    holds: (context) => seatsSpokenFor(context).length > 0,
    explain: () => 'You are already out of the game.',
  },
];

export const NO_OFFER = 'No offer of a draw stands. Any earlier one was withdrawn or declined.';

export const playUntouched: Clause<ChangeContext<unknown>> = {
  id: 'play-untouched',
  description: 'Unless the game has ended, the position, the turn and the clocks are as they were.',
  holds: ({ game, after }) =>
    after.status === 'ended' || (after.unchangedSince === game.unchangedSince && sameJson(after.clock, game.clock)),
};
