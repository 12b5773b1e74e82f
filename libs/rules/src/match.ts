import type { Catalogue } from './catalogue';
import { seedFor, type Chance } from './chance';
import type { WrittenRules } from './composition/resolve-rules';
import type { Rules } from './composition/rules';
import type { Game } from './game';
import { createGame } from './operations/create-game';
import { decide, type Command } from './operations/decide';
import type { Accepted, Decision } from './operations/operation';
import type { Recorded } from './operations/redecide';
import { idOf } from './composition/part';
import { Refused } from './refusal';
import type { Variant } from './variants/resolve-variant';
import { choicesOf, viewGame, type GameView } from './view';

export interface MatchOptions {
  readonly revision?: number | null;
  /** These may set any module, whatever the variant's options are. */
  readonly overrides?: WrittenRules | undefined;
  readonly seed?: number | undefined;
  /** The moment, in milliseconds since 1970, at which a clock stands still. */
  readonly now?: number | undefined;
  /** Off only for searches, which play many games and keep none. */
  readonly postconditions?: boolean;
}

export const PASS = 'pass';

/** One of the moves, with any PASS last. An optional pass is favoured, or a step that can repeat would seldom end. */
export function randomStep<T>(steps: readonly T[], chance: Chance): T {
  const last = steps.at(-1);
  return steps.length > 1 && last === PASS && chance.below(3) === 0 ? last : chance.pick(steps);
}

/** A game in memory with one hand on every seat. Immutable, and the same again under the same seed. */
export class Match {
  private constructor(
    readonly rules: Rules,
    readonly game: Game,
    readonly seed: number,
    private readonly options: Pick<MatchOptions, 'now' | 'postconditions'>,
    /** The command that led here. */
    readonly last: Recorded,
    readonly previous: Match | null,
  ) {}

  /** Creates the game and fills its seats. Throws Refused if the overrides are invalid. */
  static start(
    catalogue: Catalogue,
    variant: Variant,
    { revision = null, overrides = {}, seed = 0, ...options }: MatchOptions = {},
  ): Match {
    const open = { ...variant, options: Object.keys(overrides).map(idOf) };
    const created = createGame({ type: 'CreateGame', actor: null, variant: open, revision, overrides }, catalogue, {
      seed,
    });
    if (!created.ok) throw new Refused(created.refusal);
    const { rules, game, events } = created;
    const first = new Match(rules, game, seed, options, { type: 'CreateGame', actor: null, events }, null);
    return rules.seats.reduce((match) => match.take({ type: 'Join', actor: null }), first);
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

  randomChoice(chance: Chance): string {
    return randomStep(this.choices, chance);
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
