import { breaches, ContractViolation, firstRefusal } from '../contract';
import { fold, type Game, type Replayer } from '../game';
import { abort, type Abort } from './abort';
import { award, type Award } from './award';
import { giveTimeBack, type GiveTimeBack } from './give-time-back';
import type { DecideOptions, Decision, RuleFreeOperation } from './operation';
import { voidGame, type Void } from './void-game';

export type RuleFreeCommand = GiveTimeBack | Abort | Award | Void;

export const ruleFreeOperations: Readonly<Record<RuleFreeCommand['type'], RuleFreeOperation<RuleFreeCommand>>> = {
  GiveTimeBack: giveTimeBack,
  Abort: abort,
  Award: award,
  Void: voidGame,
};

export const isRuleFree = (command: { readonly type: string }): command is RuleFreeCommand =>
  Object.hasOwn(ruleFreeOperations, command.type);

/** `decide` for a command that calls no module, and so works in a game whose module is missing or broken. */
export function decideWithoutRules(
  game: Game,
  command: RuleFreeCommand,
  replayer: Replayer,
  { now = 0, tamper }: Pick<DecideOptions, 'now' | 'tamper'> = {},
): Decision {
  const operation = ruleFreeOperations[command.type];
  const context = { game, command, now };
  const refusal = firstRefusal(operation.preconditions, context);
  if (refusal) return { ok: false, refusal };
  const performed = operation.perform(context);
  const events = tamper?.(performed) ?? performed;
  const after = fold(game, events, replayer);
  const found = breaches(command.type, operation.postconditions, { ...context, events, after });
  if (found.length > 0) throw ContractViolation.of(found);
  return { ok: true, events, game: after };
}
