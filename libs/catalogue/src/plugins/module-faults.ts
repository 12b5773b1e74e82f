import { describeModule, messageOf, parseInput, quote, sameJson, selfOf, suggest, z } from '@outflank/rules';
import type { Amendment, Amendments, Catalogue, GameType, ModuleClause, RuleModule } from '@outflank/rules';

type AnyAmendment = Amendment<unknown, unknown, unknown>;
/** So that a field which the kernel gains cannot be forgotten here. */
type Fields<T> = Record<keyof T, z.ZodType> & Record<string, z.ZodType>;

/** The dot keeps a plugin clear of every id and error code that a later release may bring. */
const vendorId = z
  .string()
  .max(80)
  .regex(/^[a-z0-9][a-z0-9-]*\.[a-z0-9][a-z0-9-]*$/, 'write it as `vendor.id`, in a-z, 0-9 and hyphens');
export const callable = z.custom((value) => typeof value === 'function', 'It must be a function.');
export const zodSchema = z.custom(
  (value) => typeof value === 'object' && value !== null && '_zod' in value,
  'It must be a schema made with the `z` of outflank/rules, such as `z.strictObject({})`.',
);

const clauseWith = (id: z.ZodType) =>
  z.strictObject({
    id,
    description: z.string().min(1),
    holds: callable,
    explain: callable.optional(),
    applies: callable.optional(),
  } satisfies Fields<ModuleClause<unknown, unknown>>);

const amendmentWith = (clause: z.ZodType) =>
  z.strictObject({
    requires: z.array(clause).optional(),
    ensures: z.array(clause).optional(),
    requiresInstead: z.record(z.string(), clause).optional(),
    ensuresInstead: z.record(z.string(), clause).optional(),
    waives: z.array(z.string()).optional(),
  } satisfies Fields<AnyAmendment>);

const shapeWith = (id: z.ZodType, clause: z.ZodType) =>
  z.strictObject({
    id,
    version: z.int().min(1),
    gameType: z.string(),
    summary: z.string().min(1),
    parameters: zodSchema,
    example: z.json().optional(),
    repeatable: z.boolean().optional(),
    keepsSymmetry: z.custom((value) => ['boolean', 'function'].includes(typeof value)).optional(),
    closes: z.array(z.string()).optional(),
    tags: z.array(z.string()).optional(),
    conflicts: z.record(z.string(), z.string()).optional(),
    strategy: callable,
    activates: callable.optional(),
    check: callable.optional(),
    warnings: callable.optional(),
    explainResult: callable.optional(),
    explainRule: callable.optional(),
    shows: callable.optional(),
    examples: callable.optional(),
    parts: callable.optional(),
    // What a function gives is checked in its place, for the example.
    contract: z.record(z.string(), amendmentWith(clause)),
  } satisfies Fields<RuleModule>);

const EXPORTED = shapeWith(vendorId, clauseWith(vendorId));
/** Nothing else can take the names within a game type. */
const OWN = shapeWith(
  z.string().regex(/^[a-z0-9][a-z0-9.-]{0,79}$/, 'write it in a-z, 0-9 and hyphens'),
  clauseWith(z.string().min(1)),
);

/** Checks a module's shape and names. A plugin may be plain JavaScript, and the kernel ignores unknown names. */
export function moduleFaults(candidate: object, catalogue: Catalogue): string[] {
  if (!('gameType' in candidate))
    return ['It has no game type. Pass it through the function that its game type exports for modules.'];
  const id = String(candidate.gameType);
  const known = catalogue.gameTypes.map((gameType) => gameType.id);
  const gameType = catalogue.gameType(id);
  if (gameType) return faultsOf(candidate as RuleModule, EXPORTED, gameType);
  return [`gameType: There is no game type ${quote(id)}${suggest(id, known)}`];
}

/** The same for one of a game type's own `modules`, whose ids need no vendor. */
export const ownModuleFaults = (module: RuleModule, gameType: GameType): string[] => faultsOf(module, OWN, gameType);

function faultsOf(candidate: RuleModule, shape: z.ZodType, gameType: GameType): string[] {
  const module = withExampleContract(candidate);
  if (typeof module === 'string') return [module];
  const parsed = parseInput(shape, module, '', []);
  if (!parsed.ok) return parsed.problems.map(({ path, message }) => `${path}: ${message}`);

  const amended = Object.entries<AnyAmendment>(module.contract as Amendments).flatMap(([name, each]) =>
    amendmentFaults(name, each, gameType),
  );
  try {
    return [...exampleFaults(module, gameType), ...amended];
  } catch (error) {
    return [`It failed on its example. ${messageOf(error)}`, ...amended];
  }
}

/** Returns a fault as text. */
function withExampleContract(module: RuleModule): RuleModule | string {
  if (typeof module.contract !== 'function') return module;
  try {
    return { ...module, contract: module.contract(module.parameters.parse(module.example ?? {}), selfOf(module.id)) };
  } catch (error) {
    return `contract: It failed on its example. ${messageOf(error)}`;
  }
}

function exampleFaults(module: RuleModule, gameType: GameType): string[] {
  const example = parseInput(module.parameters, module.example ?? {}, '', ['example']);
  if (!example.ok) {
    if (module.example === undefined) return ['example: It is missing. Give parameters that work on the usual board.'];
    return example.problems.map(({ path, message }) => `${path}: ${message}`);
  }
  const again = module.parameters.safeParse(JSON.parse(JSON.stringify(example.value)));
  if (!again.success || !sameJson(again.data, example.value))
    return ['parameters: What they parse to is stored as JSON, and must parse to itself. Convert it in `strategy`.'];
  return unknownNames('strategy', 'slot', describeModule(module).slots, Object.keys(gameType.slots));
}

function amendmentFaults(name: string, amendment: AnyAmendment, { contracts }: GameType): string[] {
  const contract = Object.hasOwn(contracts, name) ? contracts[name] : undefined;
  if (!contract) return unknownNames('contract', 'operation', [name], Object.keys(contracts));
  const { requires = [], requiresInstead = {}, ensuresInstead = {}, waives = [] } = amendment;
  const before = contract.preconditions.map(({ id }) => id);
  const after = contract.postconditions.map(({ id }) => id);
  const at = `contract.${name}`;
  const cannotBeRefused = ['Start', 'End'].includes(name) && requires.length > 0;
  return [
    ...(cannotBeRefused ? [`${at}.requires: ${name} is no command, so it cannot be refused. Use \`ensures\`.`] : []),
    ...unknownNames(`${at}.requiresInstead`, 'precondition', Object.keys(requiresInstead), before),
    ...unknownNames(`${at}.ensuresInstead`, 'postcondition', Object.keys(ensuresInstead), after),
    ...unknownNames(`${at}.waives`, 'clause', waives, [...before, ...after]),
  ];
}

function unknownNames(path: string, kind: string, named: readonly string[], known: readonly string[]): string[] {
  return named
    .filter((name) => !known.includes(name))
    .map((name) => `${path}: There is no ${kind} ${quote(name)}${suggest(name, known)}`);
}
