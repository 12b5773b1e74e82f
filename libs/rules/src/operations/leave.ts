import { endedWithNoResult, type EventOf, type Setup } from '../events';
import type { Occupant } from '../game';
import { getOwn } from '../json';
import { seatsHeld, type Operation } from './operation';
import { notOver, othersKeepSeats, seated, type SeatCommand } from './shared-clauses';

export interface Leave extends SeatCommand {
  readonly type: 'Leave';
}

const isPerson = (occupant: Occupant | null | undefined): boolean => occupant?.bot === null;

const isArranged = ({ creator, seats, reserved = {} }: Setup): boolean =>
  creator === null && seats.every((seat) => getOwn(reserved, seat));

export const leave: Operation<Leave> = {
  summary: 'Frees a seat before the start.',
  preconditions: [
    seated,
    notOver,
    {
      id: 'game-already-started',
      description: 'The game has not started.',
      holds: ({ game }) => game.status === 'waiting',
      explain: () => 'The game has started, so the only way out is to resign.',
    },
  ],
  postconditions: [
    {
      id: 'seat-freed',
      description: "A seat of the caller's is free: the one they named, if they named one.",
      holds: ({ game, after, command }) =>
        seatsHeld(game, command.actor).some((seat) => !after.players[seat] && seat === (command.seat ?? seat)),
    },
    othersKeepSeats,
    {
      id: 'abandoned-when-empty',
      description:
        'The game has ended as abandoned if, and only if, no person is left in it. A game with no creator and every seat reserved waits on instead.',
      holds: ({ after }) =>
        (after.result?.reason === 'abandoned') ===
        !(isArranged(after.setup) || Object.values(after.players).some(isPerson)),
    },
  ],
  perform: ({ game, command }) => {
    const seat = command.seat ?? seatsHeld(game, command.actor)[0];
    if (seat === undefined) throw new Error('The caller holds no seat.');
    const left: EventOf<'PlayerLeft'> = { type: 'PlayerLeft', data: { seat, playerId: command.actor } };
    if (isArranged(game.setup) || game.seats.some((other) => other !== seat && isPerson(game.players[other])))
      return [left];
    return [left, endedWithNoResult('abandoned')];
  },
};
