import { attributeErrors, type ModuleInstance } from './composition/module-instance';
import type { Rules } from './composition/rules';
import { unlessModuleFails } from './contract';
import type { Game } from './game';
import type { GameType } from './game-type';
import { isCutShort } from './operations/start-and-end';
import { placesOf, type Places } from './places';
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
  /** Only among three seats or more. Between two, the winners say it all. */
  readonly places?: Places;
}

/** `rules` is null where a module is not loaded. */
export function resultDetailsOf(game: Game, gameType: GameType, rules: Rules | null): ResultDetails {
  const { result, position, seats, memory, lastPly } = game;
  const cause =
    result &&
    !isCutShort(result) &&
    unlessModuleFails(() => causeOf({ result, position, seats, memory, lastPly }, gameType, rules));
  return { ...(cause && { cause }), ...(game.setup.seats.length > 2 && { places: placesOf(game, rules) }) };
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
