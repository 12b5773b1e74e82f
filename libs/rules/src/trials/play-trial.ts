import type { Catalogue } from '../catalogue';
import type { ModuleInstance } from '../composition/module-instance';
import type { Rules } from '../composition/rules';
import type { RuleExample } from '../data-rules/parts';
import { startOf } from '../data-rules/play-example';
import { Match } from '../match';
import { parseInput } from '../parse-input';
import { quote, type Checked } from '../problem';
import { Refused } from '../refusal';
import type { Situation } from '../situation';
import type { Variant } from '../variants/resolve-variant';
import { TRIALS, type AnyTrialSupport } from './trial-support';

/** A game that an admin plays to try rules out. */
export interface TrialGame {
  readonly seed: number;
  readonly moves: readonly string[];
  /** A position to play from: the `from` of an example of the rule with this key. */
  readonly start?: { readonly rule: string; readonly from?: object | undefined } | undefined;
}

export interface TrialSetting {
  readonly catalogue: Catalogue;
  readonly variant: Variant;
  readonly shouldStop: () => boolean;
}

export interface PlayedTrial {
  readonly support: AnyTrialSupport;
  /** The match at the start, and after each move that was accepted. */
  readonly steps: readonly Match[];
  readonly last: Match;
  /** The move after those, if it was refused or broke a contract. */
  readonly stopped: { readonly move: string; readonly refusal: Refused } | null;
}

export const invalidTrial = (detail: string): Refused => new Refused({ code: 'invalid-trial', detail });

export function requireTime({ shouldStop }: TrialSetting): void {
  if (shouldStop()) throw new Refused({ code: 'too-large', detail: 'This trial ran out of time. Use fewer moves.' });
}

/** Once the game has ended, the seat that moved last stands for the one on turn. */
export function situationIn({ game, rules, previous }: Match): Situation {
  return { ...game, slots: rules.slots, turn: game.turn ?? previous?.game.turn ?? rules.seats[0] ?? '' };
}

export function ruleWithExamples({ instances }: Rules, key: string): ModuleInstance {
  const instance = instances.find((each) => each.key === key);
  if (!instance?.module.examples) throw invalidTrial(`These rules have no rule ${quote(key)} that takes examples.`);
  return instance;
}

/** Reads an example as if it were the rule's own. */
export function readExample({ module, parameters, self }: ModuleInstance, written: object): Checked<RuleExample> {
  const rule = parseInput(module.parameters, { ...(parameters as object), examples: [written] }, 'invalid-trial', []);
  if (!rule.ok) return rule;
  const [example] = module.examples?.(rule.value, self) ?? [];
  return example ? { ok: true, value: example } : { ok: false, problems: [] };
}

function firstMatch({ catalogue, variant }: TrialSetting, { seed, start }: TrialGame): Match {
  const started = Match.start(catalogue, variant, { seed });
  if (!start) return started;
  // An example must expect something, though here only its start is used.
  const example = readExample(ruleWithExamples(started.rules, start.rule), {
    from: start.from,
    then: { canPass: true },
  });
  const match = example.ok ? startOf(started, example.value.from) : (example.problems[0] ?? { message: '' });
  if (match instanceof Match) return match;
  throw invalidTrial(`The trial cannot start from this position. ${match.message}`);
}

export function playTrial(setting: TrialSetting, game: TrialGame): PlayedTrial {
  let last = firstMatch(setting, game);
  const support = TRIALS.of(last.rules.gameType);
  if (!support) throw invalidTrial(`${last.rules.gameType.title} has no trials.`);
  const steps = [last];
  for (const move of game.moves) {
    requireTime(setting);
    try {
      last = last.play(move);
    } catch (error) {
      if (error instanceof Refused) return { support, steps, last, stopped: { move, refusal: error } };
      throw error;
    }
    steps.push(last);
  }
  return { support, steps, last, stopped: null };
}
