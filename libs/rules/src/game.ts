import { clockIn, type Clock } from './clock/clock';
import { evolveDraws, NO_DRAWS, withoutOffers, type Draws } from './draws';
import { isEvent, turnFieldsOf, type EventOf, type GameEvent, type KernelEvent } from './events';
import type { Result, Seat, Setup } from './events';
import type { GameType } from './game-type';
import { memorize, type Memory } from './memory';
import { turnGoesOn } from './turns';

export type Occupant = Omit<EventOf<'PlayerJoined'>['data'], 'seat'>;

interface GameFields {
  readonly setup: Setup;
  readonly version: number;
  /** The version since which no event has changed the position or the turn. */
  readonly unchangedSince: number;
  readonly ply: number;
  /** How many turns have had a ply. */
  readonly turns: number;
  /** Whether the seat on turn has made a ply in this turn, here or in the game that this is a fork of. */
  readonly midTurn: boolean;
  readonly players: Readonly<Record<Seat, Occupant | null>>;
  /** The seats still in the game, in turn order. */
  readonly seats: readonly Seat[];
  /** Why each of the others is out, in the order in which they went. */
  readonly out: Readonly<Record<Seat, string>>;
  /** The ply after which each of those went. */
  readonly outAt: Readonly<Record<Seat, number>>;
  /** The event of the latest play or pass. */
  readonly lastPly: GameEvent | null;
  readonly memory: Memory;
  readonly draws: Draws;
  /** Null until the start, and in a game without one. */
  readonly clock: Clock | null;
  /** The game type's own value, and null until the start. */
  readonly position: unknown;
  /** Whether an admin has taken it out of the statistics. */
  readonly voided: boolean;
  /** Present if it was voided because its file was misread. */
  readonly misread?: true;
}

/** A game's state after its events. While playing, `turn` is null only between the last move and its GameEnded. */
export type Game =
  | (GameFields & { readonly status: 'waiting'; readonly turn: null; readonly result: null })
  | (GameFields & { readonly status: 'playing'; readonly turn: Seat | null; readonly result: null })
  | (GameFields & { readonly status: 'ended'; readonly turn: null; readonly result: Result });

/** The part of a game type that replay needs. Replay never calls a module, so stored games survive rule changes. */
export type Replayer = Pick<GameType, 'begin' | 'evolve' | 'endsTurn'>;

/** The game after one more event. It calls no rule module. */
export function evolve(game: Game | null, event: GameEvent, replayer: Replayer): Game {
  if (game === null) return create(event);
  const versions = { version: game.version + 1, unchangedSince: game.version + 1 };
  const known = event as KernelEvent;
  switch (known.type) {
    case 'PlayerJoined': {
      const { seat, playerId, bot } = known.data;
      return { ...game, ...versions, players: { ...game.players, [seat]: { playerId, bot } } };
    }
    case 'PlayerLeft':
      return { ...game, ...versions, players: { ...game.players, [known.data.seat]: null } };
    case 'GameStarted': {
      const position = replayer.begin(known.data);
      return {
        ...game,
        ...versions,
        status: 'playing',
        position,
        turn: known.data.next,
        midTurn: game.setup.resumes?.midTurn ?? false,
        clock: clockIn(event),
        result: null,
      };
    }
    case 'ModuleStateSet': {
      const remembered = { ...game, memory: memorize(game.memory, known) };
      return remembered.status === 'playing'
        ? evolvePlaying(remembered, event, replayer)
        : { ...remembered, ...versions };
    }
    case 'GameEnded': {
      const clock = game.clock && { ...game.clock, deadline: null };
      const draws = withoutOffers(game.draws);
      return { ...game, ...versions, status: 'ended', turn: null, midTurn: false, clock, draws, result: known.data };
    }
    case 'DrawOffered':
    case 'DrawDeclined':
      return { ...game, version: versions.version, draws: evolveDraws(game.draws, known) };
    case 'TimeGivenBack':
      return { ...game, version: versions.version, clock: clockIn(event) };
    case 'GameVoided':
      return { ...game, ...versions, voided: true, ...(known.data.reason === 'misread' && { misread: true }) };
    default:
      return game.status === 'playing' ? evolvePlaying(game, event, replayer) : { ...game, ...versions };
  }
}

export function fold(game: Game | null, events: readonly GameEvent[], replayer: Replayer): Game {
  let folded = game;
  for (const event of events) folded = evolve(folded, event, replayer);
  if (folded === null) throw new Error('A game has at least one event.');
  return folded;
}

function create(event: GameEvent): Game {
  if (!isEvent(event, 'GameCreated')) throw new Error(`A game begins with GameCreated, not ${event.type}.`);
  const { seats } = event.data;
  const players = Object.fromEntries(seats.map((seat) => [seat, null]));
  const initial = { ply: 0, memory: {}, clock: null, position: null, turn: null, result: null, voided: false };
  const counts = { version: 1, unchangedSince: 1, turns: 0, midTurn: false };
  const seating = { players, seats, out: {}, outAt: {} };
  return { status: 'waiting', setup: event.data, ...counts, ...seating, lastPly: null, draws: NO_DRAWS, ...initial };
}

function evolvePlaying(game: Game & { status: 'playing' }, event: GameEvent, replayer: Replayer): Game {
  const { ply = game.ply, next = game.turn } = turnFieldsOf(event);
  const position = replayer.evolve(game.position, event);
  const out = isEvent(event, 'SeatEliminated') ? event.data : null;
  const isUnchanged = out !== null && next === game.turn && position === game.position;
  const isPly = ply !== game.ply;
  const lastPly = isPly ? event : game.lastPly;
  // Field by field, which is several times as fast as a spread. Every move of every replay comes through here.
  return {
    status: 'playing',
    setup: game.setup,
    version: game.version + 1,
    unchangedSince: isUnchanged ? game.unchangedSince : game.version + 1,
    players: game.players,
    seats: out === null ? game.seats : game.seats.filter((seat) => seat !== out.seat),
    out: out === null ? game.out : { ...game.out, [out.seat]: out.reason },
    outAt: out === null ? game.outAt : { ...game.outAt, [out.seat]: ply },
    lastPly,
    ply,
    turns: isPly && (!game.midTurn || game.turns === 0) ? game.turns + 1 : game.turns,
    midTurn: (isPly || game.midTurn) && (lastPly ? turnGoesOn(lastPly, event, replayer) : next === game.turn),
    memory: game.memory,
    // A draw among fewer seats is not the one that was offered.
    draws: out === null ? game.draws : withoutOffers(game.draws),
    clock: game.clock && (clockIn(event) ?? game.clock),
    position,
    turn: next,
    result: null,
    voided: game.voided,
  };
}

/** The seats in the order in which they move after `seat`, which comes last. */
export function seatsAfter(seats: readonly Seat[], seat: Seat): Seat[] {
  const cut = seats.indexOf(seat) + 1;
  return seats.map((_, index) => seats[(cut + index) % seats.length] ?? seat);
}
