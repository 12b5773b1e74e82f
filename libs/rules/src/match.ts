import type { Catalogue } from './catalogue';
import { seedFor, type Chance } from './chance';
import type { WrittenRules } from './composition/resolve-rules';
import type { Rules } from './composition/rules';
import type { Game } from './game';
import { createGame } from './operations/create-game';
import { decide, type Command } from './operations/decide';
import type { Accepted, Decision } from './operations/operation';
import type { RecordedCommand } from './operations/redecide';
import { moduleIdOf } from './composition/module-instance';
import { Refused } from './refusal';
import type { Variant } from './variants/resolve-variant';
import { choicesOf, viewGame, type GameView } from './view';

export interface MatchOptions {
  readonly revision?: number | null;
  /** These may set any module, whatever the variant's options are. */
  readonly overrides?: WrittenRules | undefined;
  readonly seed?: number | undefined;
  /** The fixed time of every command, in milliseconds since 1970. */
  readonly now?: number | undefined;
  /** Off only for searches, which play many games and keep none. */
  readonly postconditions?: boolean;
}

export const PASS = 'pass';

/** Random play gives up a whole move once in this many chances. More often, and two passes would end most games. */
export const PASS_ODDS = 25;

/**
 * Picks a move; any PASS must be last. An optional pass is favoured, or a repeatable move would seldom end its turn.
 */
export function randomMove<T>(moves: readonly T[], chance: Chance): T {
  const last = moves.at(-1);
  return moves.length > 1 && last === PASS && chance.below(3) === 0 ? last : chance.pick(moves);
}

/** A game in memory, in which the caller plays every seat. It is immutable, and the same seed gives the same game. */
export class Match {
  private constructor(
    readonly rules: Rules,
    readonly game: Game,
    readonly seed: number,
    private readonly options: Pick<MatchOptions, 'now' | 'postconditions'>,
    /** The command that led here. */
    readonly last: RecordedCommand,
    readonly previous: Match | null,
  ) {}

  /** Creates the game and fills its seats. Throws Refused if the overrides are invalid. */
  static start(catalogue: Catalogue, variant: Variant, options: MatchOptions = {}): Match {
    const created = Match.create(catalogue, variant, options);
    return created.rules.seats.reduce((match) => match.take({ type: 'Join', actor: null }), created);
  }

  /** The same, but with its seats still free. */
  static create(
    catalogue: Catalogue,
    variant: Variant,
    { revision = null, overrides = {}, seed = 0, ...options }: MatchOptions = {},
  ): Match {
    const open = { ...variant, options: Object.keys(overrides).map(moduleIdOf) };
    const created = createGame({ type: 'CreateGame', actor: null, variant: open, revision, overrides }, catalogue, {
      seed,
    });
    if (!created.ok) throw new Refused(created.refusal);
    const { rules, game, events } = created;
    return new Match(rules, game, seed, options, { type: 'CreateGame', actor: null, events }, null);
  }

  /** The legal moves, and `pass` where that is allowed. */
  get choices(): readonly string[] {
    const { legalMoves, canPass } = choicesOf(this.game, this.rules);
    return canPass ? [...legalMoves, PASS] : legalMoves;
  }

  get view(): GameView {
    return viewGame(this.game, this.rules.gameType, this.rules);
  }

  /** The match after each of its commands, oldest first. */
  get steps(): Match[] {
    const steps: Match[] = [this];
    for (let step = this.previous; step; step = step.previous) steps.push(step);
    return steps.reverse();
  }

  /** The same match from a state that no command led to, and that its events do not replay to. */
  withState(state: Pick<Game, 'position' | 'memory' | 'turn'>): Match {
    const { setup } = this.game;
    const game: Game = {
      ...this.game,
      ...state,
      status: 'playing',
      seats: setup.seats,
      out: {},
      midTurn: false,
      result: null,
    };
    return new Match(this.rules, game, this.seed, this.options, this.last, this.previous);
  }

  randomChoice(chance: Chance): string {
    const { choices, rules } = this;
    if (!rules.gameType.passGivesUpMove || choices.length === 1 || choices.at(-1) !== PASS)
      return randomMove(choices, chance);
    return chance.below(PASS_ODDS) === 0 ? PASS : chance.pick(choices.slice(0, -1));
  }

  /** What a move or `pass` would lead to. */
  attempt(move: string): Decision {
    return this.decide(commandFor(move));
  }

  /** Makes a move or a `pass`. Throws Refused, with the `ply` that it would have been. */
  play(move: string): Match {
    return this.take(commandFor(move));
  }

  take(command: Command): Match {
    const decision = this.decide(command);
    if (decision.ok) return this.after(command, decision);
    throw new Refused({ ...decision.refusal, fields: { ...decision.refusal.fields, ply: this.game.ply + 1 } });
  }

  private decide(command: Command): Decision {
    const { game, rules, seed, options } = this;
    return decide(game, command, rules, { ...options, seed: seedFor(seed, game.version) });
  }

  private after({ type, actor }: Command, { game, events }: Accepted): Match {
    return new Match(this.rules, game, this.seed, this.options, { type, actor, events }, this);
  }
}

export function commandFor(move: string): Command {
  return move.trim().toLowerCase() === PASS ? { type: 'Pass', actor: null } : { type: 'Play', actor: null, move };
}
