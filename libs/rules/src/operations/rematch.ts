import type { Rules } from '../composition/rules';
import { breaches, ContractViolation, firstRefusal, type Contract } from '../contract';
import type { GameEvent, Seat, Setup } from '../events';
import { fold, type Game, type Occupant } from '../game';
import { getOwn } from '../json';
import type { Refusal } from '../refusal';
import { areWholeTeams, sidesOf } from '../teams';
import { decide, type Command } from './decide';
import { seatsHeld, type Accepted, type Actor, type DecideOptions, type Decision } from './operation';

export interface Rematch {
  readonly type: 'Rematch';
  readonly actor: Actor;
  readonly gameId: string;
  /** The game to be played again. */
  readonly previous: Game;
  /** Whether its variant is retired. */
  readonly retired?: boolean;
  /** Whether one of its players has been erased. */
  readonly playerErased?: boolean;
  /** Those of the new game, which inherits none. */
  readonly tags?: Setup['tags'];
  /** By id, for bots that have a newer version than the one that played. */
  readonly botVersions?: Readonly<Record<string, number>>;
}

export const rematchContract: Contract<Rematch, Rematch & { readonly after: Game }> = {
  summary:
    'Creates a game with the rules and the start of an ended one, and everyone one seat further on, or as many as keep partners together. ' +
    'The caller and any bots are seated at once.',
  preconditions: [
    {
      id: 'rematch-not-allowed',
      description: 'The other game is neither imported nor voided, and none of its players has been erased.',
      holds: ({ previous, playerErased }) => previous.setup.origin !== 'import' && !previous.voided && !playerErased,
      explain: ({ previous }) =>
        previous.setup.origin === 'import'
          ? 'An imported game has no rematch. Fork it instead.'
          : previous.voided
            ? 'This game was voided, so it has no rematch.'
            : 'One of the players has been erased, so there can be no rematch.',
    },
    {
      id: 'not-seated',
      description: 'The caller had a seat in the other game.',
      holds: ({ previous, actor }) => seatsHeld(previous, actor).length > 0,
      explain: () => 'Only a player of this game may ask for its rematch.',
    },
    {
      id: 'variant-retired',
      description: 'The variant is not retired.',
      holds: ({ retired }) => !retired,
      explain: () => "This game's variant is retired, so there can be no rematch.",
    },
    {
      id: 'game-not-started',
      description: 'The other game had started.',
      holds: ({ previous }) => previous.position !== null,
      explain: () => 'This game has not been played, so it has no rematch.',
    },
    {
      id: 'game-not-ended',
      description: 'The other game has ended.',
      holds: ({ previous }) => previous.status === 'ended',
      explain: () => 'This game is still being played. Ask for a rematch when it has ended.',
    },
  ],
  postconditions: [
    {
      id: 'same-rules',
      description: 'The new game has rules with the same hash.',
      holds: ({ previous, after }) => after.setup.rulesHash === previous.setup.rulesHash,
    },
    {
      id: 'closed-to-strangers',
      description: 'Every seat is taken or reserved.',
      holds: ({ after: { setup, players } }) =>
        setup.seats.every((seat) => players[seat] ?? getOwn(setup.reserved ?? {}, seat)),
    },
  ],
};

export const rematchRefusal = (command: Rematch): Refusal | null =>
  firstRefusal(rematchContract.preconditions, command) ?? null;

/** Each seat goes to whoever had the one before it, or the nearest before it that keeps partners together. */
function rotated({ setup: { seats, teams }, players }: Game): (Occupant & { readonly seat: Seat })[] {
  const earlier = (seat: Seat, by: number): Seat => seats.at(seats.indexOf(seat) - by) ?? seat;
  const keepsPartners = (by: number): boolean =>
    sidesOf(teams, seats).every((side) =>
      areWholeTeams(
        teams,
        side.map((seat) => earlier(seat, by)),
      ),
    );
  const shift = seats.findIndex((_, index) => keepsPartners(index + 1)) + 1;
  return seats.flatMap((seat) => {
    const occupant = players[earlier(seat, shift)];
    return occupant ? { ...occupant, seat } : [];
  });
}

function setupOf({ actor, gameId, previous, tags }: Rematch): Setup {
  const { reserved: _, tags: __, ...setup } = previous.setup;
  // The caller's seats too, which would otherwise be open to anyone if the caller left.
  const reserved = rotated(previous).flatMap(({ seat, playerId }) => (playerId ? [[seat, playerId] as const] : []));
  return { ...setup, creator: actor, rematchOf: gameId, reserved: Object.fromEntries(reserved), ...(tags && { tags }) };
}

function seatingOf({ actor, previous, botVersions = {} }: Rematch): Command[] {
  return rotated(previous).flatMap(({ seat, playerId, bot }): Command[] => {
    if (!bot) return playerId === actor ? [{ type: 'Join', actor, seat }] : [];
    return [{ type: 'SeatBot', actor, seat, bot: { id: bot.id, version: getOwn(botVersions, bot.id) ?? bot.version } }];
  });
}

/** `decide` for a rematch. `rules` are the other game's. */
export function rematchGame(command: Rematch, rules: Rules, { seed, now, tamper }: DecideOptions): Decision {
  const refusal = rematchRefusal(command);
  if (refusal) return { ok: false, refusal };
  const performed: GameEvent[] = [{ type: 'GameCreated', data: setupOf(command) }];
  const events = tamper?.(performed) ?? performed;
  let rematch: Accepted = { ok: true, events, game: fold(null, events, rules.gameType) };
  for (const seating of seatingOf(command)) {
    const seated = decide(rematch.game, seating, rules, { seed, now });
    if (!seated.ok) return seated;
    rematch = { ...seated, events: [...rematch.events, ...seated.events] };
  }
  const found = breaches('Rematch', rematchContract.postconditions, { ...command, after: rematch.game });
  if (found.length > 0) throw ContractViolation.of(found);
  return rematch;
}
