import { Chance } from '../chance';
import { fullClock, withClocks } from '../clock/clock';
import { incrementsOf } from '../clock/increments';
import type { Rules } from '../composition/rules';
import { breaches, ContractViolation, firstRefusal } from '../contract';
import type { GameEvent } from '../events';
import { evolve, fold, type Game } from '../game';
import { claim, type Claim } from './claim';
import { conclude, type Conclude } from './conclude';
import { decideWithoutRules, isRuleFree, type RuleFreeCommand } from './decide-without-rules';
import { declineDraw, declinedByMove, type DeclineDraw } from './decline-draw';
import { join, type Join } from './join';
import { leave, type Leave } from './leave';
import { startAndEndBreaches, outcomeOf } from './start-and-end';
import type { ChangeContext, DecideOptions, Decision, Operation, RuleContracts, CommandContext } from './operation';
import { offerDraw, type OfferDraw } from './offer-draw';
import { pass, type Pass } from './pass';
import { play, type Play } from './play';
import { resign, type Resign } from './resign';
import { seatBot, type SeatBot } from './seat-bot';
import { timeout, type Timeout } from './timeout';

type RuledCommand =
  Join | SeatBot | Play | Pass | Resign | OfferDraw | DeclineDraw | Leave | Claim | Timeout | Conclude;
export type Command = RuledCommand | RuleFreeCommand;

export const operations: Readonly<Record<RuledCommand['type'], Operation<RuledCommand>>> = {
  Join: join,
  SeatBot: seatBot,
  Play: play,
  Pass: pass,
  Resign: resign,
  OfferDraw: offerDraw,
  DeclineDraw: declineDraw,
  Leave: leave,
  Claim: claim,
  Timeout: timeout,
  Conclude: conclude,
};

/** Decides a command, giving events or a refusal. Throws ContractViolation where the rules are at fault. */
export function decide(game: Game, command: Command, rules: Rules, options: DecideOptions): Decision {
  if (isRuleFree(command)) return decideWithoutRules(game, command, rules.gameType, options);
  const operation = operations[command.type];
  const context = { game, command, rules, now: options.now ?? 0 };
  try {
    let refusal = firstRefusal(operation.preconditions, context);
    if (refusal) return { ok: false, refusal };
    const ruleContracts = operation.ruleContracts?.(context);
    for (const name of ruleContracts?.names ?? []) {
      refusal = firstRefusal(rules.contracts[name]?.preconditions ?? [], ruleContracts?.context);
      if (refusal) return { ok: false, refusal };
    }
    const performed = withClockFields(operation.perform(context, new Chance(options.seed)), context);
    const events = options.tamper?.(performed) ?? performed;
    const after = fold(game, events, rules.gameType);
    if (options.postconditions !== false)
      checkPostconditions({ game, command, rules, now: context.now, events, after }, ruleContracts);
    // After the postconditions, since the rules know nothing of offers.
    const declined = command.type === 'Play' || command.type === 'Pass' ? declinedByMove(game, after) : null;
    return declined
      ? { ok: true, events: [...events, declined], game: evolve(after, declined, rules.gameType) }
      : { ok: true, events, game: after };
  } catch (error) {
    throw ContractViolation.thrown(error, null);
  }
}

function withClockFields(events: GameEvent[], { game, rules, now }: CommandContext<RuledCommand>): GameEvent[] {
  const { timeControl } = rules.slots;
  if (!timeControl) return events;
  const clock = game.clock ?? fullClock(timeControl, game.seats, game.setup.firstMoveMs);
  return withClocks(events, { turn: game.turn, clock }, incrementsOf(game, events, timeControl, rules.gameType), now);
}

function checkPostconditions(change: ChangeContext<RuledCommand>, ruleContracts: RuleContracts | undefined): void {
  const { command, rules, events, now } = change;
  const outcome = outcomeOf(change);
  const found = breaches(command.type, operations[command.type].postconditions, change);
  if (ruleContracts) {
    const context = Object.assign(ruleContracts.context, { events, now, after: outcome.after });
    for (const name of ruleContracts.names)
      found.push(...breaches(name, rules.contracts[name]?.postconditions ?? [], context));
  }
  found.push(...startAndEndBreaches(outcome, change));
  if (found.length > 0) throw ContractViolation.of(found);
}
