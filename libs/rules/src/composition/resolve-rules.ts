import type { Catalogue } from '../catalogue';
import { messageOf } from '../contract';
import type { GameType } from '../game-type';
import { isPlainObject, getOwn } from '../json';
import { parseInput } from '../parse-input';
import { nearest, pathOf, quote, suggest, type Checked, type Problem } from '../problem';
import type { RuleModule } from '../rule-module';
import { MAX_RULES } from '../variants/definition';
import { activatedBy } from './activation';
import { conflictsAmong, type Origins } from './conflicts';
import { moduleIdOf, instantiate, type ModuleInstance } from './module-instance';
import { RulesUnavailable, sortedKeys, type ResolvedRules } from './rules';

/** Parameters by module key, as a person wrote them. Null drops an inherited module. */
export type WrittenRules = Readonly<Record<string, unknown>>;

export interface Inheritance {
  readonly rules: WrittenRules;
  readonly origins: Origins;
  /** Pinned module versions. Any other module uses its latest. */
  readonly versions: Readonly<Record<string, number>>;
}

const LABEL = /^[^:]+:[a-z0-9][a-z0-9-]{0,39}$/;

export const withoutDropped = (rules: WrittenRules): WrittenRules =>
  Object.fromEntries(Object.entries(rules).filter(([, parameters]) => parameters !== null));

/** Merges written rules into inherited ones, and reports every problem that can be found without playing. */
export function resolveRules(
  catalogue: Catalogue,
  gameType: GameType,
  written: WrittenRules,
  inherited: Inheritance = { rules: {}, origins: {}, versions: {} },
): Checked<ResolvedRules> {
  const merged = withoutDropped({ ...inherited.rules, ...written });
  const count = Math.max(Object.keys(merged).length, Object.keys(written).length);
  if (count > MAX_RULES)
    return failed('too-many-rules', ['rules'], `There are ${count} rules; the most allowed is ${MAX_RULES}.`);

  const kept = Object.fromEntries(Object.entries(inherited.origins).filter(([key]) => !Object.hasOwn(written, key)));
  const read = sortedKeys(merged).map((key) =>
    withOrigin(readInstance(catalogue, gameType, key, merged[key], inherited), key, getOwn(kept, key)),
  );
  const instances = read.flatMap((instance) => (instance.ok ? [instance.value] : []));
  const readProblems = read.flatMap((instance) => (instance.ok ? [] : instance.problems));
  const conflicts = conflictsAmong(gameType, instances, kept);
  const activated = activatedBy(catalogue, gameType, instances, inherited.versions);
  const problems = [...readProblems, ...emptyDropProblems(written, inherited), ...conflicts, ...activated.problems];
  if (problems.length > 0) return { ok: false, problems };

  const modules = [...instances.map(({ module }) => module), ...activated.modules];
  const versions = Object.fromEntries([gameType, ...modules].map(({ id, version }) => [id, version]));
  const rules = Object.fromEntries(instances.map(({ key, parameters }) => [key, parameters]));
  return { ok: true, value: { gameType: gameType.id, versions, rules } };
}

function failed(code: string, path: readonly string[], message: string): Checked<never> {
  return { ok: false, problems: [{ code, path: pathOf(...path), message }] };
}

/** A fault in an inherited rule, such as a missing plugin, is in no line that the author wrote. */
function withOrigin<T>(read: Checked<T>, key: string, origin: string | undefined): Checked<T> {
  if (read.ok || origin === undefined) return read;
  const note = `${quote(key)} comes from the variant ${quote(origin)}; \`${key}: null\` drops it.`;
  return { ok: false, problems: read.problems.map((each) => ({ ...each, message: `${each.message} ${note}` })) };
}

export function unknownModule(catalogue: Catalogue, gameType: GameType, id: string): string {
  const elsewhere = catalogue.gameTypes.find((other) => other.id !== gameType.id && catalogue.module(other, id));
  if (elsewhere) return `The module ${quote(id)} is for ${elsewhere.title}, not for ${gameType.title}.`;
  const known = catalogue.modules(gameType).map((module) => module.id);
  const isPlugin = id.includes('.') && nearest(id, known) === undefined;
  return `There is no module ${quote(id)}${isPlugin ? ". An id with a dot is a plugin's: see that OUTFLANK_PLUGINS loads it, on the server too." : suggest(id, known)}`;
}

function readInstance(
  catalogue: Catalogue,
  gameType: GameType,
  key: string,
  given: unknown,
  { rules, versions }: Inheritance,
): Checked<ModuleInstance> {
  const id = moduleIdOf(key);
  const pinned = id === gameType.id ? undefined : getOwn(versions, id);
  const module = catalogue.module(gameType, id, pinned);
  if (!module && pinned !== undefined) throw new RulesUnavailable(id, pinned);
  if (!module) return failed('unknown-module', ['rules', key], unknownModule(catalogue, gameType, id));
  const mislabelled = labelProblem(key, module);
  if (mislabelled) return failed('invalid-label', ['rules', key], mislabelled);
  try {
    // What is inherited at its pinned version was parsed when it was published.
    if (pinned !== undefined && given === getOwn(rules, key))
      return { ok: true, value: instantiate(key, module, given) };
    const parameters = parseInput(module.parameters, given, 'invalid-parameters', ['rules', key]);
    if (parameters.ok) return { ok: true, value: instantiate(key, module, parameters.value) };
    if (isPlainObject(given)) return parameters;
    const example = `${key}: ${JSON.stringify(module.example ?? {})}`;
    return failed(
      'invalid-parameters',
      ['rules', key],
      `${quote(key)} takes its parameters by name, not ${quote(given)}. Write it like \`${example}\`.`,
    );
  } catch (error) {
    return failed('contract-violated', ['rules', key], messageOf(error));
  }
}

function labelProblem(key: string, { id, repeatable }: RuleModule): string | null {
  if (key === id) return null;
  if (!repeatable) return `${quote(id)} cannot repeat, so it takes no label. Write ${quote(id)} alone.`;
  return LABEL.test(key) ? null : `The label in ${quote(key)} must be 1 to 40 of a-z, 0-9 and hyphens.`;
}

/** In YAML, a key with nothing after it is null. So a null that drops no inherited module is a mistake. */
function emptyDropProblems(written: WrittenRules, { rules }: Inheritance): Problem[] {
  return Object.keys(written)
    .filter((key) => written[key] === null && !Object.hasOwn(rules, key))
    .map((key) => ({
      code: 'nothing-to-drop',
      path: pathOf('rules', key),
      message:
        `${quote(key)} is null, which drops an inherited module, but none by that name is inherited` +
        `${Object.keys(rules).length > 0 ? suggest(key, Object.keys(rules)) : '.'} To add a module with no parameters, give it \`{}\`.`,
    }));
}
