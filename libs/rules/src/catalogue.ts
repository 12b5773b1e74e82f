import type { GameType } from './game-type';
import type { RuleModule } from './rule-module';

interface Versioned {
  readonly id: string;
  readonly version: number;
}

/** The game types and modules that this process has loaded, in every version. */
export class Catalogue {
  private readonly allGameTypes: readonly GameType[];

  constructor(
    private readonly builtIn: readonly GameType[],
    readonly plugins: readonly RuleModule[] = [],
    readonly pluginGameTypes: readonly GameType[] = [],
  ) {
    this.allGameTypes = [...builtIn, ...pluginGameTypes];
    const stray = plugins.find(({ gameType }) => !this.gameType(gameType));
    if (stray) throw new Error(`${nameOf(stray)} is for a game type that is not loaded.`);
    const twice = repeatedIn(this.allGameTypes);
    if (twice) throw new Error(`Version ${twice.version} of the game type \`${twice.id}\` is loaded twice.`);
    for (const gameType of this.allGameTypes) {
      const module = repeatedIn(this.modulesFor(gameType));
      if (module) throw new Error(`${nameOf(module)} is loaded twice.`);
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

  /** False for a plugin's game type, whether or not it is loaded. */
  isBuiltIn(gameType: string): boolean {
    return this.builtIn.some(({ id }) => id === gameType);
  }

  /** The latest version of each of a game type's modules, by id. An id stands for the game type's latest version. */
  modules(gameType: string | GameType): RuleModule[] {
    return latestOfEach(this.modulesFor(gameType)).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** That version of a module, or its latest. */
  module(gameType: string | GameType, id: string, version?: number): RuleModule | undefined {
    return find(this.modulesFor(gameType), id, version);
  }

  /** Each version of a game type has modules of its own, and shares those of the plugins. */
  private modulesFor(given: string | GameType): RuleModule[] {
    const gameType = typeof given === 'string' ? this.gameType(given) : given;
    return gameType ? [...gameType.modules, ...this.plugins.filter((module) => module.gameType === gameType.id)] : [];
  }
}

const nameOf = ({ gameType, id, version }: RuleModule): string =>
  `Version ${version} of the ${gameType} module \`${id}\``;

const repeatedIn = <T extends Versioned>(items: readonly T[]): T | undefined =>
  items.find((item, index) => items.findIndex(({ id, version }) => id === item.id && version === item.version) < index);

function find<T extends Versioned>(items: readonly T[], id: string, version: number | undefined): T | undefined {
  const versions = items.filter((item) => item.id === id);
  return version === undefined ? latestOfEach(versions)[0] : versions.find((item) => item.version === version);
}

function latestOfEach<T extends Versioned>(items: readonly T[]): T[] {
  return items.filter(({ id, version }) => !items.some((other) => other.id === id && other.version > version));
}
