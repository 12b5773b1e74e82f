import type { Catalogue } from '../catalogue';
import type { Seat } from '../events';
import type { GameType } from '../game-type';
import { hashOf, getOwn } from '../json';
import { Refused } from '../refusal';
import type { KernelSlots } from '../situation';
import { activateAll } from './activate-all';
import { composeContracts, type Contracts } from './compose-contracts';
import { composeSlots } from './compose-slots';
import { attributeErrors, moduleIdOf, instantiate, type ModuleInstance } from './module-instance';
import { rulesCache } from './rules-cache';

/** Rules as data, with nothing left to look up: parents flattened, defaults filled, versions pinned. */
export interface ResolvedRules {
  readonly gameType: string;
  /** Of the game type and of each module, by id. */
  readonly versions: Readonly<Record<string, number>>;
  /** Parameters by module key. */
  readonly rules: Readonly<Record<string, unknown>>;
}

/** Rules that can be played. */
export interface Rules {
  readonly resolved: ResolvedRules;
  readonly hash: string;
  readonly gameType: GameType;
  readonly seats: readonly Seat[];
  readonly instances: readonly ModuleInstance[];
  readonly slots: KernelSlots;
  readonly contracts: Contracts;
  /** Whether every module declares that it keeps the board's symmetry. */
  readonly keepsSymmetry: boolean;
}

/** A game type or module that stored rules name is not loaded. Their games still replay, but cannot go on. */
export class RulesUnavailable extends Refused {
  constructor(id: string, version: number | undefined) {
    const what = version === undefined ? `\`${id}\`` : `version ${version} of \`${id}\``;
    super({ code: 'rules-unavailable', detail: `These rules need ${what}, which is not loaded. Tell the admin.` });
  }
}

/** Sorted, so that composition does not depend on the order in which the rules were written. */
export const sortedKeys = (rules: object): string[] => Object.keys(rules).sort();

const composed = rulesCache<Rules>();

/** Recently composed rules, which saves looking up the hash. */
export const knownRules = (catalogue: Catalogue, hash: string): Rules | undefined => composed(catalogue).get(hash);

export function composeRules(catalogue: Catalogue, resolved: ResolvedRules, hash = hashOf(resolved)): Rules {
  const known = knownRules(catalogue, hash);
  if (known) return known;
  const gameTypeVersion = getOwn(resolved.versions, resolved.gameType);
  const gameType = catalogue.gameType(resolved.gameType, gameTypeVersion);
  if (!gameType) throw new RulesUnavailable(resolved.gameType, gameTypeVersion);
  const pinnedInstance = (key: string, parameters: unknown): ModuleInstance => {
    const version = getOwn(resolved.versions, moduleIdOf(key));
    const module = catalogue.module(gameType, moduleIdOf(key), version);
    if (!module) throw new RulesUnavailable(moduleIdOf(key), version);
    return instantiate(key, module, parameters);
  };
  const written = sortedKeys(resolved.rules).map((key) => pinnedInstance(key, resolved.rules[key]));
  const activated = activateAll(written, (id, { parameters }) => pinnedInstance(id, parameters));
  const instances = [...written, ...activated];
  const slots = composeSlots(gameType, instances);
  const contracts = composeContracts(gameType, instances);
  const keepsSymmetry = instances.every(({ key, parameters, self, module: { keepsSymmetry: keeps = false } }) =>
    typeof keeps === 'boolean' ? keeps : attributeErrors(key, keeps)(slots, parameters, self),
  );
  const rules = { resolved, hash, gameType, seats: gameType.seats(slots), instances, slots, contracts, keepsSymmetry };
  composed(catalogue).set(hash, rules);
  return rules;
}
