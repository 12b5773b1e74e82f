import { isRecord } from '@outflank/client';
import { schemaAt, type Part, type Path, type Schema } from './schema';

type Rule = Readonly<Record<string, unknown>>;

/** The parts that can be added to a rule. It has at most one of a part that is a single expression. */
export const partsFor = (schema: Schema, rule: Rule): Part[] =>
  (schema['x-parts'] ?? []).filter(({ adds }) =>
    Object.entries(adds).every(([key, value]) => typeof value === 'object' || rule[key] === undefined),
  );

const SUPPORTING_KEYS = ['state', 'let', 'ensures', 'examples'];

/** Whether a part takes the place of the rule's only ban, which is still the blank one that a new rule starts with. */
export function replacesBlankBan({ bans }: Rule, { adds }: Part): boolean {
  const [ban, second] = Array.isArray(bans) ? (bans as unknown[]) : [];
  const isBlank = isRecord(ban) && second === undefined && ban.when === false && ban.message === undefined;
  return isBlank && Object.keys(adds).some((key) => !SUPPORTING_KEYS.includes(key));
}

/** With each of its names that the rule has taken changed, by a letter since a verb can have no digit. */
function withFreeNames(adds: Rule, rule: Rule): Rule {
  let json = JSON.stringify(adds);
  const taken = Object.values(rule).flatMap((each) => (isRecord(each) ? Object.keys(each) : []));
  for (const name of Object.values(adds).flatMap((each) => (isRecord(each) ? Object.keys(each) : []))) {
    const free = ['', ...'bcdefghijklmnopq'.split('')]
      .map((letter) => name + letter)
      .find((each) => !taken.includes(each));
    json = json.replaceAll(JSON.stringify(name), JSON.stringify(free ?? name));
  }
  return JSON.parse(json) as Rule;
}

const entriesOf = (value: object): [string | number, unknown][] =>
  Array.isArray(value) ? [...value.entries()] : Object.entries(value);

const leavesOf = (value: unknown, path: Path): Path[] =>
  typeof value === 'object' && value !== null
    ? entriesOf(value).flatMap(([step, inner]) => leavesOf(inner, [...path, step]))
    : [path];

/** A rule with one more part, and the path in it of what to write first: its first expression, or else its last value. */
export function withPart(schema: Schema, rule: Rule, { adds, implied }: Part): { rule: Rule; path: Path } {
  const order = Object.keys(schema.properties ?? {});
  const entries = Object.entries(rule);
  const leaves: Path[] = [];
  for (const [key, added] of Object.entries(withFreeNames(adds, rule))) {
    const before = rule[key] ?? implied?.[key];
    const list: unknown[] = Array.isArray(before) ? before : [];
    const merged = Array.isArray(added)
      ? list.concat(added)
      : isRecord(added)
        ? { ...(isRecord(before) && before), ...added }
        : added;
    leaves.push(...(Array.isArray(added) ? leavesOf(added[0], [key, list.length]) : leavesOf(added, [key])));
    const [place, later] = [
      entries.findIndex(([each]) => each === key),
      entries.findIndex(([each]) => order.indexOf(each) > order.indexOf(key)),
    ];
    if (place >= 0) entries[place] = [key, merged];
    else entries.splice(later < 0 ? entries.length : later, 0, [key, merged]);
  }
  const path = leaves.find((leaf) => schemaAt(schema, leaf)?.['x-expression']) ?? leaves.at(-1) ?? [];
  return { rule: Object.fromEntries(entries), path };
}
