import { canonical, isRecord } from '@outflank/client';
import { diffArrays } from 'diff';
import { idOf, isSame } from '../definition';

export type Path = readonly (string | number)[];

/** One change to the value at `path`. Those but `set` are to a map or a list, whose entries they add or remove. */
export type Step = { readonly path: Path } & (
  | { readonly kind: 'set'; readonly value: unknown }
  | { readonly kind: 'add'; readonly key: string; readonly value: unknown; readonly after: readonly string[] }
  | { readonly kind: 'rename'; readonly key: string; readonly to: string }
  | { readonly kind: 'delete'; readonly key: string }
  | { readonly kind: 'insert'; readonly index: number; readonly values: readonly unknown[] }
  | { readonly kind: 'remove'; readonly index: number; readonly count: number }
);

type Keys = Readonly<Record<string, unknown>>;

/** Each step reads the text again, so a list that differs in more places than this is replaced whole. */
const MAX_LIST_EDITS = 200;

const sizeOf = (value: object): number => Object.keys(value).length;

/** The steps that turn one value into another, in the order in which to take them. `order` places new keys. */
export function stepsBetween(from: unknown, to: unknown, path: Path, order?: readonly string[]): Step[] {
  if (isSame(from, to)) return [];
  if (isRecord(from) && isRecord(to) && sizeOf(from) > 0 && sizeOf(to) > 0) return mapSteps(from, to, path, order);
  const inList = Array.isArray(from) && Array.isArray(to) && from.length > 0 && to.length > 0;
  return (inList && listSteps(from, to, path)) || [{ kind: 'set', path, value: to }];
}

function mapSteps(from: Keys, to: Keys, path: Path, order: readonly string[] = []): Step[] {
  const gone = new Set(Object.keys(from).filter((key) => !Object.hasOwn(to, key)));
  const keys = [...new Set([...order, ...Object.keys(to)])].filter((key) => Object.hasOwn(to, key));
  const steps = keys.flatMap((key, index): Step[] => {
    if (Object.hasOwn(from, key)) return stepsBetween(from[key], to[key], [...path, key]);
    const relabelled = [...gone].find((old) => idOf(old) === idOf(key) && isSame(from[old], to[key]));
    if (relabelled === undefined) return [{ kind: 'add', path, key, value: to[key], after: keys.slice(0, index) }];
    gone.delete(relabelled);
    return [{ kind: 'rename', path, key: relabelled, to: key }];
  });
  // Removals come last, so that the map is never empty on the way.
  return [...steps, ...[...gone].map((key): Step => ({ kind: 'delete', path, key }))];
}

function listSteps(from: readonly unknown[], to: readonly unknown[], path: Path): Step[] | undefined {
  // A board's rows are often alike, and a painted row must stay on its own line, beside its own comment.
  const places = from.length === to.length ? [...from.keys()].filter((at) => !isSame(from[at], to[at])) : undefined;
  const runs = diffArrays(from.map(canonical), to.map(canonical), { maxEditLength: MAX_LIST_EDITS });
  if (!runs) return undefined;
  const moved = runs.reduce((sum, { added, removed, count }) => sum + (added || removed ? count : 0), 0);
  if (places && places.length <= moved) return places.flatMap((at) => stepsBetween(from[at], to[at], [...path, at]));

  const steps: Step[] = [];
  let [old, index, removed, added] = [0, 0, 0, 0];
  for (const run of [...runs, { added: false, removed: false, count: 0 }]) {
    if (run.added) added += run.count;
    else if (run.removed) removed += run.count;
    else {
      const paired = Math.min(removed, added);
      for (let n = 0; n < paired; n++) steps.push(...stepsBetween(from[old + n], to[index + n], [...path, index + n]));
      const rest = { path, index: index + paired };
      if (added > paired) steps.push({ kind: 'insert', ...rest, values: to.slice(rest.index, index + added) });
      if (removed > paired) steps.push({ kind: 'remove', ...rest, count: removed - paired });
      [old, index, removed, added] = [old + removed + run.count, index + added + run.count, 0, 0];
    }
  }
  return steps;
}
