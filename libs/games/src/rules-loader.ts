import { Injectable } from '@nestjs/common';
import type { NewEvent } from '@outflank/event-store';
import {
  Catalogue,
  composeRules,
  eventsOf,
  findEvent,
  fold,
  getOwn,
  knownRules,
  resolvedRulesOf,
  RulesUnavailable,
} from '@outflank/rules';
import type { Game, GameEvent, GameType, ResolvedRules, Rules, Setup } from '@outflank/rules';
import { Variants, type Revision } from '@outflank/variants';
import { absentGameType } from './plugins/absent-game-type';

/** Loads the rules that a stored game's first event pinned. */
@Injectable()
export class RulesLoader {
  private readonly absent = new Map<string, GameType>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {}

  /** What replays a game: its own game type, or a stand-in if that is not loaded. */
  gameTypeOf({ gameType: id, versions }: Pick<Setup, 'gameType' | 'versions'>): GameType {
    const { catalogue } = this;
    const version = getOwn(versions, id);
    // Any version of a built-in game type can replay the events of another. A plugin makes no such promise.
    const loaded = catalogue.gameType(id, version) ?? (catalogue.isBuiltIn(id) && catalogue.gameType(id));
    return loaded || this.standInFor(id, version);
  }

  standInFor(id: string, version = 1): GameType {
    const key = `${id}@${version}`;
    let standIn = this.absent.get(key);
    if (!standIn) this.absent.set(key, (standIn = absentGameType(id, version)));
    return standIn;
  }

  /** Needs no module. */
  replay(game: Game | null, events: readonly GameEvent[]): Game {
    return fold(game, events, this.gameTypeOf(game?.setup ?? setupIn(events)));
  }

  async revisionOf({ variant: { name, revision } }: Setup): Promise<Revision | null> {
    return name === null || revision === null ? null : this.variants.findRevision(name, revision);
  }

  /** Needs no module. */
  async resolvedOf(setup: Setup): Promise<ResolvedRules> {
    const revision = await this.revisionOf(setup);
    if (!revision) throw new Error(`The log lacks the variant ${JSON.stringify(setup.variant)}, which a game names.`);
    return resolvedRulesOf(setup, revision);
  }

  cachedRulesOf({ rulesHash }: Setup): Rules | undefined {
    return knownRules(this.catalogue, rulesHash);
  }

  /** Throws RulesUnavailable where a module is not loaded. */
  async rulesOf(setup: Setup): Promise<Rules> {
    return this.cachedRulesOf(setup) ?? composeRules(this.catalogue, await this.resolvedOf(setup));
  }

  async rulesIfLoaded(setup: Setup): Promise<Rules | null> {
    try {
      return await this.rulesOf(setup);
    } catch (error) {
      if (error instanceof RulesUnavailable) return null;
      throw error;
    }
  }

  /** Gives each decided event the schema version that it is written in. */
  versioned(setup: Setup, events: readonly GameEvent[]): NewEvent[] {
    const declarations = eventsOf(this.gameTypeOf(setup));
    return events.map(({ type, data }) => {
      const declaration = getOwn(declarations, type);
      if (!declaration) throw new Error(`The game type ${setup.gameType} does not declare the event ${type}.`);
      return { type, schemaVersion: declaration.schemaVersion, data };
    });
  }
}

export function setupIn(events: readonly GameEvent[]): Setup {
  const created = findEvent(events, 'GameCreated');
  if (!created) throw new Error('A game begins with GameCreated.');
  return created.data;
}
