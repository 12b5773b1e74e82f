import { z } from 'zod';
import { kernelEvents, type EventDeclaration } from './events';
import type { GameType } from './game-type';
import type { RuleModule } from './rule-module';

interface Versioned {
  readonly id: string;
  readonly version: number;
}

/** The game types and modules that this process has loaded, in every version. */
export class Catalogue {
  private readonly allModules: readonly RuleModule[];

  constructor(
    private readonly allGameTypes: readonly GameType[],
    readonly plugins: readonly RuleModule[] = [],
  ) {
    this.allModules = [...new Set(allGameTypes.flatMap(({ modules }) => modules)), ...plugins];
    const seen = new Set<string>();
    for (const { gameType, id, version } of this.allModules) {
      const name = `Version ${version} of the ${gameType} module \`${id}\``;
      if (!this.gameType(gameType)) throw new Error(`${name} is for a game type that is not loaded.`);
      if (seen.has(name)) throw new Error(`${name} is loaded twice.`);
      seen.add(name);
    }
  }

  /** The latest version of each game type. */
  get gameTypes(): GameType[] {
    return latestOfEach(this.allGameTypes);
  }

  /** That version of a game type, or its latest. */
  gameType(id: string, version?: number): GameType | undefined {
    return find(this.allGameTypes, id, version);
  }

  /** The latest version of each of a game type's modules, by id. */
  modules(gameType: string): RuleModule[] {
    return latestOfEach(this.modulesFor(gameType)).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** That version of a module, or its latest. */
  module(gameType: string, id: string, version?: number): RuleModule | undefined {
    return find(this.modulesFor(gameType), id, version);
  }

  /** Every event type that a game can hold. */
  get events(): Record<string, EventDeclaration> {
    const { gameTypes } = this;
    const shared = Object.entries(kernelEvents).map(([type, declaration]): [string, EventDeclaration] => {
      const added = gameTypes.flatMap(({ addedFields }) => Object.entries(addedFields?.[type] ?? {}));
      // Optional, since another game type's events lack them.
      const fields = Object.fromEntries(added.map(([name, field]) => [name, z.optional(field)]));
      return [type, { ...declaration, data: (declaration.data as z.ZodObject).extend(fields) }];
    });
    return Object.fromEntries([...shared, ...gameTypes.flatMap(({ events }) => Object.entries(events))]);
  }

  private modulesFor(gameType: string): RuleModule[] {
    return this.allModules.filter((module) => module.gameType === gameType);
  }
}

function find<T extends Versioned>(items: readonly T[], id: string, version: number | undefined): T | undefined {
  const versions = items.filter((item) => item.id === id);
  return version === undefined ? latestOfEach(versions)[0] : versions.find((item) => item.version === version);
}

function latestOfEach<T extends Versioned>(items: readonly T[]): T[] {
  return items.filter(({ id, version }) => !items.some((other) => other.id === id && other.version > version));
}
