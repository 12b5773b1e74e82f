import { composeSlots } from '../composition/compose-slots';
import type { ModuleInstance } from '../composition/module-instance';
import type { Rules } from '../composition/rules';
import { ContractViolation, type Clause, type Contract } from '../contract';
import { fold, type Game } from '../game';
import { sameJson } from '../json';
import { commandFor, type Match } from '../match';
import type { Command } from '../operations/decide';
import { quote } from '../problem';
import { choicesIn, decideAs, moveInto, orViolation } from './replay';
import { RULE_CHECKS } from './rule-checks';

/** Something that a module does, and the rules as they would be without it, but with all their clauses. */
interface Part {
  readonly name: string;
  readonly without: Rules;
  readonly isInPlay: (position: unknown) => boolean;
}

/** What leaving a part out does to one command. */
type Effect = 'none' | 'noticed' | 'unnoticed';

const clausesIn = (contracts: Readonly<Record<string, Contract<unknown, unknown>>>): Clause<unknown>[] =>
  Object.values(contracts).flatMap(({ preconditions, postconditions }) => [...preconditions, ...postconditions]);

/** Names the parts of a module that no clause is about: these games change without them, and no clause notices. */
export function uncheckedParts(
  rules: Rules,
  instance: ModuleInstance,
  matches: readonly Match[],
  shouldStop: () => boolean,
): string[] {
  const own = new Set(clausesIn(rules.contracts).flatMap(({ id, module }) => (module === instance.key ? [id] : [])));
  const isUnchecked = (part: Part): boolean => {
    let changesGames = false;
    for (const match of matches.filter(({ game }) => part.isInPlay(game.position))) {
      for (const effect of effectsIn(match, part.without, own)) {
        if (effect === 'noticed' || shouldStop()) return false;
        changesGames ||= effect === 'unnoticed';
      }
    }
    return changesGames;
  };
  return partsOf(rules, instance).flatMap((part) => (own.size === 0 || isUnchecked(part) ? [part.name] : []));
}

function partsOf(rules: Rules, instance: ModuleInstance): Part[] {
  const { gameType, instances } = rules;
  const withStrategy = (strategy: ModuleInstance['strategy']): Rules => {
    const altered = instances.map((each) => (each === instance ? { ...instance, strategy } : each));
    return { ...rules, instances: altered, slots: composeSlots(gameType, altered) };
  };
  // The game type has clauses of its own about these.
  const supplied = [...Object.values(gameType.contracts), ...clausesIn(gameType.contracts)];
  const covered = supplied.flatMap(({ onlyWith = [] }) => onlyWith);
  const filled = Object.entries(instance.strategy);
  return filled.flatMap(([slot, value]) => {
    if (covered.includes(slot)) return [];
    const others = Object.fromEntries(filled.filter(([other]) => other !== slot));
    const parts = RULE_CHECKS.of(gameType)?.partsOf?.(slot, value);
    if (!parts) return [{ name: `the slot ${quote(slot)}`, without: withStrategy(others), isInPlay: () => true }];
    return parts.map((part) => ({ ...part, without: withStrategy({ ...others, [slot]: part.without }) }));
  });
}

function* effectsIn(match: Match, without: Rules, own: ReadonlySet<string>): Generator<Effect> {
  // Folded anew, since a game type may cache a position's legal moves.
  let game: Game | null = null;
  for (const step of match.steps) {
    if (game && step.previous && step.game.status !== 'waiting') {
      try {
        yield choiceEffect(step.previous, game, without, own);
        yield outcomeEffect(step.previous, step, game, without);
      } catch {
        // The rest of the module cannot run without the part, which shows nothing about its clauses.
      }
    }
    game = fold(game, step.last.events, without.gameType);
  }
}

function choiceEffect(match: Match, game: Game, without: Rules, own: ReadonlySet<string>): Effect {
  const [choices, otherwise] = [match.choices, choicesIn(game, without)];
  const barred = otherwise.filter((move) => !choices.includes(move));
  const allowed = choices.filter((move) => !otherwise.includes(move));
  const isRefusedByModule = (move: string): boolean => {
    const decision = match.attempt(move);
    return !decision.ok && own.has(decision.refusal.code);
  };
  // The module's own precondition, in place of the usual one, still lets the move through.
  const isStillAllowed = (move: string): boolean => {
    const decision = orViolation(() => decideAs(match, game, commandFor(move), without, false));
    return decision instanceof ContractViolation || decision.ok;
  };
  const hasPrecondition = Object.values(without.contracts).some(({ preconditions }) =>
    preconditions.some(({ id }) => own.has(id)),
  );
  // Such as a card's own verb: the game type promises nothing about it, so what the module promises is about the part.
  const isModulesOwn = (move: string): boolean => {
    const { gameType, contracts, slots } = without;
    const parsed = gameType.parseMove(move, slots);
    const operation = parsed === null ? undefined : gameType.operationsOf?.(parsed)[0];
    if (operation === undefined || gameType.contracts[operation]?.postconditions.length !== 0) return false;
    return contracts[operation]?.postconditions.some(({ id }) => own.has(id)) ?? false;
  };
  if (allowed.some(isModulesOwn)) return 'noticed';
  if (barred.some(isRefusedByModule) || (hasPrecondition && allowed.some(isStillAllowed))) return 'noticed';
  return barred.length + allowed.length > 0 ? 'unnoticed' : 'none';
}

function outcomeEffect(before: Match, step: Match, game: Game, without: Rules): Effect {
  const move = moveInto(step);
  const command: Command = move === null ? { type: 'Join', actor: null } : commandFor(move);
  const decision = orViolation(() => decideAs(before, game, command, without));
  if (decision instanceof ContractViolation) return decision.breaches.length > 0 ? 'noticed' : 'none';
  return !decision.ok || sameJson(decision.events, step.last.events) ? 'none' : 'unnoticed';
}
