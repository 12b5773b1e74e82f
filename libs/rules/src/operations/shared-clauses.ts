import { isLate } from '../clock/clock';
import type { Clause } from '../contract';
import { isEvent, turnFieldsOf, type Seat } from '../events';
import type { Game } from '../game';
import { quote } from '../problem';
import { seatsHeld, situationOf, type Actor, type ChangeContext, type CommandContext } from './operation';

export interface SeatCommand {
  readonly actor: Actor;
  readonly seat?: Seat | undefined;
}

export interface TurnCommand {
  readonly actor: Actor;
  readonly expectedVersion?: number | undefined;
}

export const seated: Clause<CommandContext<SeatCommand>> = {
  id: 'not-seated',
  description: 'The caller holds a seat in the game, and the one they name if they name one.',
  holds: ({ game, command }) => seatsHeld(game, command.actor).some((seat) => seat === (command.seat ?? seat)),
  explain: ({ command }) =>
    command.seat === undefined
      ? 'You have no seat in this game. Join it first.'
      : `You do not hold the seat ${quote(command.seat)}.`,
};

export const notOver: Clause<CommandContext<unknown>> = {
  id: 'game-over',
  description: 'The game has not ended, and the seat on turn has not run out of time.',
  holds: ({ game, now }) => game.status !== 'ended' && !isLate(game, now),
  explain: ({ game }) =>
    game.status === 'ended'
      ? 'The game has ended. Create a new one to play again.'
      : `It is too late: ${String(game.turn)} has run out of time.`,
};

export const notEnded: Clause<{ readonly game: Game }> = {
  id: 'game-over',
  description: 'The game has not ended.',
  holds: ({ game }) => game.status !== 'ended',
  explain: () => 'The game has already ended.',
};

export const started: Clause<{ readonly game: Game }> = {
  id: 'game-not-started',
  description: 'The game has started.',
  holds: ({ game }) => game.status !== 'waiting',
  explain: ({ game }) =>
    `The game starts once every seat is taken. Still free: ${game.seats.filter((seat) => !game.players[seat]).join(', ')}.`,
};

export const turnPreconditions: readonly Clause<CommandContext<TurnCommand>>[] = [
  { ...seated, description: 'The caller holds a seat in the game.' },
  {
    id: 'version-conflict',
    description:
      'Neither the position nor the turn has changed since the version that the caller names, if they name one.',
    holds: ({ game, command: { expectedVersion = game.version } }) =>
      expectedVersion >= game.unchangedSince && expectedVersion <= game.version,
    explain: ({ game }) => `The game is at version ${game.version}. Read it again before you move.`,
    fields: ({ game }) => ({ currentVersion: game.version }),
  },
  notOver,
  started,
  {
    id: 'not-your-turn',
    description: 'The caller holds the seat on turn.',
    holds: ({ game, command }) => game.turn !== null && game.players[game.turn]?.playerId === command.actor,
    explain: ({ game }) => `It is ${String(game.turn)}'s turn. Wait for that move.`,
  },
];

export const plyCounted: Clause<ChangeContext<unknown>> = {
  id: 'ply-counted',
  description: 'The first event names the seat that was on turn, and plies are numbered on without a gap.',
  holds: ({ game, events }) => {
    const fields = events.map(turnFieldsOf);
    const plies = fields.filter(({ ply }) => ply !== undefined);
    return (
      fields[0]?.seat === game.turn &&
      fields[0] === plies[0] &&
      plies.every(({ ply }, index) => ply === game.ply + index + 1)
    );
  },
};

export const neverStuck: Clause<ChangeContext<unknown>> = {
  id: 'game-goes-on',
  description: 'Either the game has ended, or a seat that is still in it is on turn and can play or pass.',
  holds: ({ after, events, rules }) => {
    if (after.status === 'waiting') return true;
    if (after.status === 'ended') {
      const lastNext = events.map((event) => turnFieldsOf(event).next).findLast((next) => next !== undefined);
      return lastNext === null && isEvent(events.at(-1), 'GameEnded');
    }
    if (after.turn === null || !after.seats.includes(after.turn)) return false;
    const situation = situationOf(after, rules);
    const { gameType } = rules;
    return (gameType.canPlay?.(situation) ?? gameType.legalMoves(situation).length > 0) || gameType.canPass(situation);
  },
};

export const othersKeepSeats: Clause<ChangeContext<unknown>> = {
  id: 'other-seats-kept',
  description: 'Exactly one seat changes hands.',
  holds: ({ game, after }) =>
    game.setup.seats.filter((seat) => game.players[seat] !== after.players[seat]).length === 1,
};
