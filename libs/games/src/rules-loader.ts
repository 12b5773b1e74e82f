import { Injectable } from '@nestjs/common';
import type { NewEvent } from '@outflank/event-store';
import {
  Catalogue,
  composeRules,
  findEvent,
  fold,
  knownRules,
  resolvedRulesOf,
  RulesUnavailable,
} from '@outflank/rules';
import type { EventDeclaration, Game, GameEvent, GameType, ResolvedRules, Rules, Setup } from '@outflank/rules';
import { Variants, type Revision } from '@outflank/variants';

/** Loads the rules that a stored game's first event pinned. */
@Injectable()
export class RulesLoader {
  private readonly declarations: Readonly<Record<string, EventDeclaration>>;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {
    this.declarations = catalogue.events;
  }

  /** Events record outcomes, so any version of the game type can replay them. */
  gameTypeOf({ gameType: id, versions }: Setup): GameType {
    const gameType = this.catalogue.gameType(id, versions[id]) ?? this.catalogue.gameType(id);
    if (!gameType) throw new RulesUnavailable(id, undefined);
    return gameType;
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

  /** Throws RulesUnavailable where a module is not loaded. */
  async rulesOf(setup: Setup): Promise<Rules> {
    return knownRules(this.catalogue, setup.rulesHash) ?? composeRules(this.catalogue, await this.resolvedOf(setup));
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
  versioned(events: readonly GameEvent[]): NewEvent[] {
    return events.map(({ type, data }) => {
      const declaration = this.declarations[type];
      if (!declaration) throw new Error(`No game type declares the event ${type}.`);
      return { type, schemaVersion: declaration.schemaVersion, data };
    });
  }
}

export function setupIn(events: readonly GameEvent[]): Setup {
  const created = findEvent(events, 'GameCreated');
  if (!created) throw new Error('A game begins with GameCreated.');
  return created.data;
}
