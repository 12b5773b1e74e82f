import {
  Catalogue,
  definitionSchema,
  kernelEvents,
  messageOf,
  parseInput,
  quote,
  resolveVariant,
  z,
} from '@outflank/rules';
import type { GameType, RuleModule, Variant } from '@outflank/rules';
import { callable, ownModuleFaults, zodSchema } from './module-faults';

const FUNCTIONS = [
  ...(['seats', 'start', 'legalMoves', 'canPass', 'play', 'pass', 'interimScore', 'begin', 'evolve', 'view'] as const),
  ...([
    'cellsOf',
    'hiddenState',
    'moveSyntax',
    'parseMove',
    'makeMove',
    'picksOf',
    'moveOf',
    'candidateMoves',
  ] as const),
] satisfies (keyof GameType)[];

const event = z.looseObject({ summary: z.string().min(1), schemaVersion: z.int().min(1), data: zodSchema });
const contract = z.looseObject({ preconditions: z.array(z.unknown()), postconditions: z.array(z.unknown()) });

const shape = z.looseObject({
  id: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, 'write it in a-z, 0-9 and hyphens, starting with a letter'),
  version: z.int().min(1),
  title: z.string().min(1),
  summary: z.string().optional(),
  hasSkin: z.custom(() => false, 'The pages have no skin for the game type of a plugin. Leave it out.').optional(),
  modules: z.array(z.looseObject({})),
  variants: z.array(definitionSchema.required({ name: true })).min(1),
  events: z.record(z.string(), event),
  positionSchema: zodSchema,
  slots: z.looseObject({}),
  contracts: z.object({ Start: contract, Play: contract, Pass: contract, End: contract }).catchall(contract),
  ...Object.fromEntries(FUNCTIONS.map((name) => [name, callable])),
});

/** Checks a game type's shape and names, and its own modules. A plugin may be plain JavaScript. */
export function gameTypeFaults(gameType: GameType, builtIn: readonly GameType[]): string[] {
  if (builtIn.some(({ id }) => id === gameType.id)) return ['id: A built-in game type has it. Choose another.'];
  const parsed = parseInput(shape, gameType, '', []);
  if (!parsed.ok) return parsed.problems.map(({ path, message }) => `${path}: ${message}`);
  return [
    ...Object.keys(gameType.events).flatMap(eventNameFaults),
    ...gameType.modules.flatMap((module, index) =>
      faultsOf(module, index, gameType).map((fault) => `the module ${quote(module.id)}: ${fault}`),
    ),
  ];
}

function eventNameFaults(type: string): string[] {
  if (Object.hasOwn(kernelEvents, type) || type.startsWith('Variant'))
    return [`events: Outflank keeps the name ${quote(type)} for itself.`];
  return /^[A-Z][A-Za-z0-9]{0,59}$/.test(type)
    ? []
    : [`events: Write ${quote(type)} as a name such as \`DiscPlaced\`.`];
}

function faultsOf(module: RuleModule, index: number, gameType: GameType): string[] {
  // A game pins its type and its modules in one map, by id.
  if (module.id === gameType.id) return ["It has the game type's id. Give one of them another."];
  if (module.gameType !== gameType.id) return [`It is for the game type ${quote(module.gameType)}.`];
  const isRepeat = gameType.modules
    .slice(0, index)
    .some(({ id, version }) => id === module.id && version === module.version);
  return isRepeat ? [`Its version ${module.version} is there twice.`] : ownModuleFaults(module, gameType);
}

/** A built-in variant is of its own game type, and extends only those before it. */
export function variantFaults(gameType: GameType, plugins: readonly RuleModule[]): string[] {
  const variants = new Map<string, Variant>();
  try {
    const catalogue = new Catalogue(
      [],
      plugins.filter((module) => module.gameType === gameType.id),
      [gameType],
    );
    for (const definition of gameType.variants) {
      const { name = '' } = definition;
      if (variants.has(name)) return [`variants: Two are named ${quote(name)}.`];
      const variant = resolveVariant(catalogue, definition, variants);
      if (!variant.ok)
        return variant.problems.map(({ path, message }) => `the variant ${quote(name)}: ${path}: ${message}`);
      variants.set(name, variant.value);
    }
    return [];
  } catch (error) {
    return [`variants: ${messageOf(error)}`];
  }
}
