import { Chance } from '../chance';
import type { Rules } from '../composition/rules';
import { breaches, ContractViolation, firstRefusal } from '../contract';
import type { GameEvent } from '../events';
import { fold, type Game } from '../game';
import { join, type Join } from './join';
import { leave, type Leave } from './leave';
import { milestoneBreaches, outcomeOf } from './milestones';
import type { Change, Decision, Operation, Referral } from './operation';
import { pass, type Pass } from './pass';
import { play, type Play } from './play';
import { resign, type Resign } from './resign';

export type Command = Join | Play | Pass | Resign | Leave;

export const operations: Readonly<Record<Command['type'], Operation<Command>>> = {
  Join: join,
  Play: play,
  Pass: pass,
  Resign: resign,
  Leave: leave,
};

export interface DecideOptions {
  /** A 32-bit seed for whatever this one command draws. */
  readonly seed: number;
  /** Off only for searches that store nothing. */
  readonly postconditions?: boolean;
  /** Alters the events before the postconditions see them, so that a test can show that a clause can fail. */
  readonly tamper?: ((events: GameEvent[]) => GameEvent[]) | undefined;
}

/** Answers a command with events or a refusal. Throws ContractViolation where the rules are at fault. */
export function decide(game: Game, command: Command, rules: Rules, options: DecideOptions): Decision {
  const operation = operations[command.type];
  const request = { game, command, rules };
  try {
    let refusal = firstRefusal(operation.preconditions, request);
    if (refusal) return { ok: false, refusal };
    const referral = operation.refer?.(request);
    for (const name of referral?.contracts ?? []) {
      refusal = firstRefusal(rules.contracts[name]?.preconditions ?? [], referral?.context);
      if (refusal) return { ok: false, refusal };
    }
    const performed = operation.perform(request, new Chance(options.seed));
    const events = options.tamper?.(performed) ?? performed;
    const after = fold(game, events, rules.gameType);
    if (options.postconditions !== false) ensure({ game, command, rules, events, after }, referral);
    return { ok: true, events, game: after };
  } catch (error) {
    throw ContractViolation.thrown(error, null);
  }
}

function ensure(change: Change<Command>, referral: Referral | undefined): void {
  const { command, rules, events, after } = change;
  const outcome = outcomeOf(after, events, rules);
  const found = breaches(command.type, operations[command.type].postconditions, change);
  if (referral) {
    const context = Object.assign(referral.context, { events, after: outcome.after });
    for (const name of referral.contracts)
      found.push(...breaches(name, rules.contracts[name]?.postconditions ?? [], context));
  }
  found.push(...milestoneBreaches(outcome, rules));
  if (found.length > 0) throw ContractViolation.of(found);
}
