import { canonical, isRecord } from './canonical';

/** A revision, or what a definition would be published as. */
export interface ResolvedVariant {
  readonly definition: { readonly title?: unknown; readonly description?: unknown };
  readonly resolved: { readonly gameType: string; readonly rules: object; readonly versions: object };
  readonly options: readonly string[];
  readonly optionVersions: object;
}

export type DefinitionChange = { readonly path: string } & (
  | { readonly kind: 'added'; readonly after: unknown }
  | { readonly kind: 'removed'; readonly before: unknown }
  | { readonly kind: 'changed'; readonly before: unknown; readonly after: unknown }
  | { readonly kind: 'items'; readonly added: unknown[]; readonly removed: unknown[]; readonly reordered: boolean }
);

/** A list with no more places changed than this, such as a board's rows, is compared place by place. */
const MAX_PLACES = 26;
const MAX_TEXT_LENGTH = 4000;

const sameJson = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** How two variants differ in their rules, options and titles. Spelling and parentage do not count. */
export function changesBetween(from: ResolvedVariant, to: ResolvedVariant): DefinitionChange[] {
  const facts = ({ definition: { title, description }, resolved: { gameType, rules }, options }: ResolvedVariant) => ({
    title,
    description,
    gameType,
    rules,
    options: options.toSorted(),
  });
  // A module that only one side has shows in `rules` or `options` already.
  const versions = (field: string, before: object, after: object): DefinitionChange[] =>
    compare(field, before, after).filter(({ kind }) => kind === 'changed');
  return [
    ...compare('', facts(from), facts(to)),
    ...versions('versions', from.resolved.versions, to.resolved.versions),
    ...versions('optionVersions', from.optionVersions, to.optionVersions),
  ];
}

function compare(path: string, before: unknown, after: unknown): DefinitionChange[] {
  if ((before === undefined) === (after === undefined) && sameJson(before, after)) return [];
  if (before === undefined) return [{ path, kind: 'added', after }];
  if (after === undefined) return [{ path, kind: 'removed', before }];
  if (Array.isArray(before) && Array.isArray(after)) return compareLists(path, before, after);
  if (!isRecord(before) || !isRecord(after)) return [{ path, kind: 'changed', before, after }];
  const [old, current] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((key) =>
    compare(path === '' ? key : `${path}.${key}`, old.get(key), current.get(key)),
  );
}

function compareLists(path: string, before: readonly unknown[], after: readonly unknown[]): DefinitionChange[] {
  const [{ kept, extra: removed }, { kept: keptAfter, extra: added }] = [
    splitShared(before, after),
    splitShared(after, before),
  ];
  const reordered = !sameJson(kept, keptAfter);
  if (before.length === after.length) {
    const places = [...before.keys()].filter((index) => !sameJson(before[index], after[index]));
    if (places.length <= MAX_PLACES && (reordered || places.length === added.length)) {
      return places.flatMap((index) => compare(`${path}.${index}`, before[index], after[index]));
    }
  }
  return [{ path, kind: 'items', added, removed, reordered }];
}

/** Splits a list into the items that the other has too, each as often, and the rest. */
function splitShared(list: readonly unknown[], other: readonly unknown[]): { kept: unknown[]; extra: unknown[] } {
  const unmatched = new Map<string, number>();
  for (const key of other.map(canonical)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  const [kept, extra]: [unknown[], unknown[]] = [[], []];
  for (const item of list) {
    const key = canonical(item);
    const left = unmatched.get(key) ?? 0;
    unmatched.set(key, left - 1);
    (left > 0 ? kept : extra).push(item);
  }
  return { kept, extra };
}

/** Lines that begin with `+`, `-` or `~`. A list shows `maxItems` of its items, and counts the rest. */
export function describeChange(change: DefinitionChange, maxItems: number): string[] {
  const line = (sign: string, text: string): string => `${sign} ${change.path}: ${text}`;

  function some<T>(items: readonly T[], show: (item: T) => string): string {
    const shown = items.slice(0, maxItems).map(show).join(', ');
    return items.length > maxItems ? `${shown} and ${items.length - maxItems} more` : shown;
  }

  function abbreviate(value: unknown): string {
    if (Array.isArray(value)) return `[${some(value, abbreviate)}]`;
    if (isRecord(value)) return `{${some(Object.entries(value), ([key, field]) => `${key}: ${abbreviate(field)}`)}}`;
    if (typeof value === 'string' && /^[a-z][\w-]{0,130}$/i.test(value)) return value;
    const text = JSON.stringify(value);
    return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
  }

  switch (change.kind) {
    case 'added':
      return [line('+', abbreviate(change.after))];
    case 'removed':
      return [line('-', abbreviate(change.before))];
    case 'changed':
      return [line('-', abbreviate(change.before)), line('+', abbreviate(change.after))];
    case 'items':
      return [
        ...(change.removed.length > 0 ? [line('-', some(change.removed, abbreviate))] : []),
        ...(change.added.length > 0 ? [line('+', some(change.added, abbreviate))] : []),
        ...(change.reordered ? [line('~', 'in another order')] : []),
      ];
  }
}
