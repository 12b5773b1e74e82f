import type { Chance } from '../chance';
import type { Rules } from '../composition/rules';
import type { Contract } from '../contract';
import type { GameEvent } from '../events';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import type { Situation } from '../situation';

/** A player's id. Null is the server, or whoever plays a game that is kept in memory. */
export type Actor = string | null;

export interface CommandContext<Command> {
  readonly game: Game;
  readonly command: Command;
  readonly rules: Rules;
  readonly now: number;
}

export interface ChangeContext<Command> extends CommandContext<Command> {
  readonly events: readonly GameEvent[];
  readonly after: Game;
}

/** The names of the rules' contracts that a command must also meet, and the context for their clauses. */
export interface RuleContracts {
  readonly names: readonly string[];
  readonly context: Situation;
}

export interface Operation<Command> extends Contract<CommandContext<Command>, ChangeContext<Command>> {
  readonly summary: string;
  /** Called once the preconditions above hold. */
  ruleContracts?(context: CommandContext<Command>): RuleContracts;
  perform(context: CommandContext<Command>, chance: Chance): GameEvent[];
}

/** An operation that calls no module, so that it works in a game whose module is missing or broken. */
export interface RuleFreeOperation<Command> extends Contract<
  Omit<CommandContext<Command>, 'rules'>,
  Omit<ChangeContext<Command>, 'rules'>
> {
  readonly summary: string;
  perform(context: Omit<CommandContext<Command>, 'rules'>): GameEvent[];
}

export interface DecideOptions {
  /** A 32-bit seed for whatever this one command draws. */
  readonly seed: number;
  /** In whole milliseconds since 1970. Only a game with a clock needs it. */
  readonly now?: number | undefined;
  /** Off for searches, which store nothing, and for records that are imported under built-in rules. */
  readonly postconditions?: boolean;
  /** Alters the events before the postconditions see them, so that a test can show that a clause can fail. */
  readonly tamper?: ((events: GameEvent[]) => GameEvent[]) | undefined;
}

export interface Accepted {
  readonly ok: true;
  readonly events: readonly GameEvent[];
  /** The game after them. */
  readonly game: Game;
}

export type Decision = Accepted | { readonly ok: false; readonly refusal: Refusal };

export function situationOf({ position, seats, turn, ply, midTurn, memory, clock }: Game, { slots }: Rules): Situation {
  if (turn === null) throw new Error('No seat is on turn.');
  return { position, seats, turn, ply, midTurn, memory, clock, slots };
}

/** The seats that an actor holds, in turn order. */
export const seatsHeld = (game: Game, actor: Actor): string[] =>
  game.setup.seats.filter((seat) => game.players[seat]?.playerId === actor);

/** Stores the seed on the first of the events, if deciding them drew on it. */
export function withSeed(events: GameEvent[], chance: Chance): GameEvent[] {
  if (!chance.drawn) return events;
  return events.map((event, index) => (index === 0 ? { ...event, data: { ...event.data, seed: chance.seed } } : event));
}
