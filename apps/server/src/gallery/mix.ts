import { moduleIdOf, parentsOf, playExamples, quote, resolveVariant, sameJson } from '@outflank/rules';
import type { Catalogue, Definition, Problem, Variant, WrittenRules } from '@outflank/rules';
import { blankRule, FIRST_EXPRESSION, type Blank } from './blank-rule';
import { plainClashes, type Clash } from './clashes';
import { isDataRule, type Entry, type WrittenRule } from './entry';
import { mixingOf } from './mixing';
import { withoutExamples, withSeat, type RuleText } from './rule-text';

export interface MixTask {
  readonly gameType: string;
  /** The draft, which may have problems of its own. */
  readonly definition: Definition;
  readonly parents: ReadonlyMap<string, Variant>;
  readonly entries: readonly Entry[];
  readonly blank: Blank | undefined;
}

/** What to write in a draft, so that it has the entries too. */
export interface Mix {
  readonly rules: readonly { readonly key: string; readonly yaml: string }[];
  /** Other modules' parameters, by key. Null for one that must go. */
  readonly changes: WrittenRules;
  readonly clashes: readonly Clash[];
  readonly notes: readonly string[];
  /** The path of the blank rule's first expression. */
  readonly cursor: string | null;
}

interface Added extends RuleText {
  readonly id: string | null;
  readonly key: string;
  readonly title: string;
  readonly needs: WrittenRules;
}

const MAX_LABEL = 40;

function freeKey(key: string, taken: ReadonlySet<string>): string {
  const [id = key, label = 'more'] = key.split(':');
  let free = key;
  for (let number = 2; taken.has(free); number++)
    free = `${id}:${label.slice(0, MAX_LABEL - `-${number}`.length)}-${number}`;
  return free;
}

const withoutDropped = (rules: WrittenRules): WrittenRules =>
  Object.fromEntries(Object.entries(rules).filter(([, parameters]) => parameters !== null));

/** A module that is already set stays as it is. One that can be repeated comes under another key. */
function bringNeeds(catalogue: Catalogue, gameType: string, inForce: WrittenRules, added: readonly Added[]) {
  const [changes, notes]: [Record<string, unknown>, string[]] = [{}, []];
  for (const { title, needs } of added) {
    for (const [key, parameters] of Object.entries(needs)) {
      const all = { ...inForce, ...changes };
      const module = catalogue.module(gameType, moduleIdOf(key));
      if (Object.hasOwn(all, key) && sameJson(module?.parameters.safeParse(all[key]).data ?? null, parameters))
        continue;
      if (Object.hasOwn(all, key) && !module?.repeatable) {
        notes.push(`${title} was written for another ${quote(key)}. The one that is already set stays.`);
      } else {
        changes[freeKey(key, new Set(Object.keys(all)))] = parameters;
        notes.push(`${title} brings ${quote(key)} with it.`);
      }
    }
  }
  return { changes, notes };
}

function clashOf({ code, path, message }: Problem, added: readonly Added[]): Clash {
  const isNamed = (key: string): boolean => `${path}.`.startsWith(`rules.${key}.`) || message.includes(quote(key));
  const named = added.filter(({ key, needs }) => [key, ...Object.keys(needs)].some(isNamed));
  const entries = (named.length > 0 ? named : added).flatMap(({ id }) => id ?? []);
  if (code !== 'too-costly') return { entries, message };
  const most = named[0] ? ` ${named[0].title} has the costliest part.` : '';
  return { entries, message: `These rules make each move too slow to work out. Use fewer, or a smaller board.${most}` };
}

function failingExamples(catalogue: Catalogue, variant: Variant): { key: string; index: number }[] {
  return [...playExamples(catalogue, variant)]
    .filter(({ mismatches }) => mismatches.length > 0)
    .map(({ key, example }) => ({ key, index: Number(example.path.at(-1)) }));
}

/** An example that was written for a rule alone would only give a warning beside the others. */
function fitExamples(catalogue: Catalogue, added: readonly Added[], before: Variant | null, after: Variant) {
  const failing = failingExamples(catalogue, after);
  const indexesOf = (key: string): number[] => failing.flatMap((each) => (each.key === key ? [each.index] : []));
  const notes = added.flatMap(({ key, title, rule }) => {
    const { length } = indexesOf(key);
    if (length === 0) return [];
    if (length === rule.examples?.length)
      return `No example of ${title} holds in this mix, so all are left out: try whether it still has its effect.`;
    return length === 1
      ? `One example of ${title} does not hold in this mix, and is left out.`
      : `${length} examples of ${title} do not hold in this mix, and are left out.`;
  });
  if (before) {
    const ofDraft = ({ key }: { key: string }): boolean => Object.hasOwn(before.definition.rules ?? {}, key);
    const upset = failing.filter(ofDraft).length - failingExamples(catalogue, before).filter(ofDraft).length;
    if (upset > 0)
      notes.push(`${upset} of the draft's own examples will not hold. They stay, and the check names them.`);
  }
  return { notes, rules: added.map((each) => ({ ...each, ...withoutExamples(each, indexesOf(each.key)) })) };
}

export function mixOf(catalogue: Catalogue, { gameType, definition, parents, entries, blank }: MixTask): Mix {
  const mixing = mixingOf(catalogue, gameType);
  const own = definition.rules ?? {};
  const inherited: WrittenRules = Object.fromEntries(
    parentsOf(definition).flatMap((name) => Object.entries(parents.get(name)?.resolved.rules ?? {})),
  );
  const inForce = withoutDropped({ ...inherited, ...own });
  const taken = new Set([...Object.keys(inherited), ...Object.keys(own)]);
  const notes: string[] = [];

  const written = blank ? [{ ...blankRule(mixing, blank), id: null, title: blank.title, needs: {} }] : [];
  let added = [...entries, ...written].map((each): Added => {
    const key = freeKey(each.key, taken);
    taken.add(key);
    if (key !== each.key) notes.push(`There is a ${quote(each.key)} already, so ${each.title} comes as ${quote(key)}.`);
    return { ...each, key };
  });

  const brought = bringNeeds(catalogue, gameType, inForce, added);
  let changes: WrittenRules = brought.changes;
  notes.push(...brought.notes);
  if (mixing.cards && added.length > 0) {
    const cards = added.map(({ key, title, rule }) => ({ key, title, seat: rule.seat }));
    const dealt = mixing.cards.deal(catalogue, { ...inForce, ...changes }, cards);
    added = added.map((card, index) => ({ ...card, ...withSeat(card, dealt.seats[index]) }));
    changes = { ...changes, ...dealt.changes };
    notes.push(dealt.note);
  }

  const present = Object.entries(inForce)
    .filter(([key]) => isDataRule(key))
    .map(([key, rule]) => ({ id: null, title: `This draft's ${quote(key)}`, rule: rule as WrittenRule }));
  const all = { ...own, ...changes, ...Object.fromEntries(added.map(({ key, rule }) => [key, rule])) };
  // Only an inherited module is dropped with a null.
  const rules = Object.fromEntries(Object.entries(all).filter(([key, value]) => value !== null || key in inherited));
  const [before, after] = [definition, { ...definition, rules }].map((each) =>
    resolveVariant(catalogue, each, parents),
  );
  const clashes = plainClashes(mixing, present, added);
  if (clashes.length === 0 && after?.ok === false) {
    const known = before?.ok === false ? before.problems.map(({ path }) => path) : [];
    clashes.push(...after.problems.filter(({ path }) => !known.includes(path)).map((each) => clashOf(each, added)));
  }

  if (after?.ok) {
    const fitted = fitExamples(catalogue, added, before?.ok ? before.value : null, after.value);
    added = fitted.rules;
    notes.push(...fitted.notes);
  }
  const last = added.at(-1);
  const cursor = blank && last ? `rules.${last.key}.${FIRST_EXPRESSION}` : null;
  return { rules: added.map(({ key, yaml }) => ({ key, yaml })), changes, clashes, notes, cursor };
}
