import { attributeErrors, type ModuleInstance } from './composition/module-instance';
import type { Rules } from './composition/rules';
import { ContractViolation } from './contract';
import type { Result, Seat } from './events';
import type { Game } from './game';
import type { GameType } from './game-type';
import { isCutShort, isScored } from './operations/start-and-end';
import type { FinishedGame } from './situation';

export interface Cause {
  /** The keys of the modules that decided the result. None if the game's own rules did. */
  readonly modules: readonly string[];
  /** One or more sentences for the players. */
  readonly text: string;
}

/** What the rules add to a stored result when it is read. Neither is in the log, whose events must stay as they are. */
export interface ResultDetails {
  readonly cause?: Cause;
  readonly places?: Readonly<Record<Seat, number>>;
}

/** `rules` is null where a module is not loaded. */
export function resultDetailsOf(game: Game, gameType: GameType, rules: Rules | null): ResultDetails {
  const { result, position, seats, memory, lastPly } = game;
  if (!result || isCutShort(result)) return {};
  const cause = unlessModuleFails(() => causeOf({ result, position, seats, memory, lastPly }, gameType, rules));
  const places = rules && unlessModuleFails(() => placesOf(game, result, rules));
  return { ...(cause && { cause }), ...(places && { places }) };
}

/** A module that throws never fails the reading of a history. */
function unlessModuleFails<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ContractViolation) return null;
    throw error;
  }
}

function causeOf(finished: FinishedGame, gameType: GameType, rules: Rules | null): Cause | null {
  const instances = rules?.instances ?? [];
  const decided = gameType.decidedBy?.(finished, rules?.slots ?? null) ?? [];
  if (typeof decided === 'string') return { modules: [], text: decided };
  const modules = [...new Set(decided)];
  const texts = modules.map((key) => {
    const instance = instances.find((each) => each.key === key);
    return instance ? explain(instance, finished) : `By the rule “${key}”.`;
  });
  return modules.length > 0 ? { modules, text: texts.join(' ') } : null;
}

function explain({ key, module, parameters, self }: ModuleInstance, finished: FinishedGame): string {
  const own = unlessModuleFails(attributeErrors(key, () => module.explainResult?.(finished, parameters, self)));
  return typeof own === 'string' ? own : `By the rule “${key}”: ${module.summary}`;
}

/** Only among three or more seats. Equal scores share a place, and of the seats that are out, the last to go is best. */
function placesOf({ setup, seats, out }: Game, result: Result, rules: Rules): ResultDetails['places'] {
  const { score } = result;
  const { gameType, slots } = rules;
  if (setup.seats.length < 3 || !isScored(result) || !score || !gameType.compareScores) return undefined;
  const isBetter = (seat: Seat, than: Seat): boolean =>
    (gameType.compareScores?.(score[seat] ?? 0, score[than] ?? 0, slots) ?? 0) < 0;
  return Object.fromEntries([
    ...seats.map((seat) => [seat, 1 + seats.filter((other) => isBetter(other, seat)).length] as const),
    ...Object.keys(out).map((seat, index) => [seat, setup.seats.length - index] as const),
  ]);
}
