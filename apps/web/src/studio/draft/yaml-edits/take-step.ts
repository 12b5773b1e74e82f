import { isRecord } from '@outflank/client';
import { isAlias, isCollection, isMap, isScalar, visit, type Document, type Node, type ParsedNode } from 'yaml';
import { insertLines, removeLines, replaceValue } from './block';
import { entriesOf, splice, type Collection, type Entry } from './entries';
import { insertItems, removeItem } from './flow';
import { readDocument, TO_JS } from './read';
import type { Path, Step } from './steps';
import { flowPair, flowText, itemLines, pairLines, scalarText, type Style } from './write';

const MERGE = '<<';

const nameOf = ({ key }: Entry): string | undefined => (isScalar(key) ? key.source : undefined);
const entryAt = (entries: readonly Entry[], key: string | number): Entry | undefined =>
  typeof key === 'number' ? entries[key] : entries.find((entry) => nameOf(entry) === key);
const plain = (node: Node, document: Document): unknown => node.toJS(document, TO_JS);

/** The text with one step taken, and nothing else touched. Throws if the text has no such place. */
export function takeStep(text: string, step: Step, style: Style): string {
  const document = readDocument(text);
  const first = (earlier: Step): string => takeStep(takeStep(text, earlier, style), step, style);
  const [path, key] = step.kind === 'set' ? [step.path.slice(0, -1), step.path.at(-1)] : [step.path, undefined];

  // What an alias or a merge stands for is written out before it is changed, since other places share it.
  let node: ParsedNode | null = document.contents;
  const holders: Node[] = [];
  for (const [depth, each] of path.entries()) {
    if (!isCollection(node)) break;
    holders.push(node);
    const entry = entryAt(entriesOf(text, node), each);
    if (!entry) return first(ownKey(node, path.slice(0, depth), String(each), document));
    node = entry.value;
    if (isAlias(node)) return first({ kind: 'set', path: path.slice(0, depth + 1), value: plain(node, document) });
  }
  if (!isCollection(node)) throw new Error(`There is no map or list at ${path.join('.')}.`);
  const entries = entriesOf(text, node);
  const unshared = writeOutAliases(text, document, [...holders, node], replacedBy(step, entries), style);
  if (unshared !== text) return takeStep(unshared, step, style);

  const merge = entryAt(entries, MERGE)?.value;
  if (merge && 'key' in step && step.kind !== 'add' && step.key !== MERGE) {
    const merged = [plain(merge, document)].flat().filter(isRecord).flatMap(Object.keys);
    const missing = merged.find((name) => !entryAt(entries, name));
    if (merged.includes(step.key))
      return first(
        missing === undefined ? { kind: 'delete', path, key: MERGE } : ownKey(node, path, missing, document),
      );
  }
  if (key !== undefined && !entryAt(entries, key)) return first(ownKey(node, path, String(key), document));
  return edit(text, node, entries, step, style);
}

function ownKey(map: Collection, path: Path, key: string, document: Document): Step {
  const value = (plain(map, document) as Record<string, unknown>)[key];
  if (value === undefined) throw new Error(`There is no ${key} at ${path.join('.')}.`);
  return { kind: 'add', path, key, value, after: [MERGE] };
}

function replacedBy(step: Step, entries: readonly Entry[]): readonly Entry[] {
  if (step.kind === 'remove') return entries.slice(step.index, step.index + step.count);
  const key = step.kind === 'set' ? step.path.at(-1) : step.kind === 'delete' ? step.key : undefined;
  const entry = key === undefined ? undefined : entryAt(entries, key);
  return entry ? [entry] : [];
}

/** Replaces each alias of a node that is about to change or go by the value that it has. */
function writeOutAliases(
  text: string,
  document: Document,
  changed: readonly Node[],
  replaced: readonly Entry[],
  style: Style,
): string {
  const isReplaced = ({ range }: Node): boolean =>
    replaced.some(({ start, end }) => range && start <= range[0] && range[0] <= end);
  const found: ParsedNode[] = [];
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (target && !isReplaced(alias) && (changed.includes(target) || isReplaced(target)))
        found.push(alias as ParsedNode);
    },
  });
  return found.reduceRight(
    (rest, alias) => splice(rest, alias.range[0], alias.range[1], flowText(plain(alias, document), style)),
    text,
  );
}

function edit(text: string, node: Collection, entries: readonly Entry[], step: Step, style: Style): string {
  const inFlow = node.flow === true;
  const [entry] = step.kind === 'rename' ? [entryAt(entries, step.key)] : replacedBy(step, entries);
  const typeOf = (like: unknown) => (isScalar(like) ? like.type : undefined);
  const inline = (value: unknown, like: unknown): string =>
    typeof value === 'object' ? flowText(value, style) : scalarText(value, style, true, typeOf(like));

  if (step.kind === 'add') {
    const index = entries.findLastIndex((each) => step.after.includes(nameOf(each) ?? '')) + 1;
    if (inFlow) return insertItems(text, entries, index, [flowPair(step.key, step.value, style)]);
    return insertLines(text, entries, index, pairLines(step.key, step.value, style));
  }
  if (step.kind === 'insert') {
    const like = (entries[step.index - 1] ?? entries[0])?.value;
    if (inFlow)
      return insertItems(
        text,
        entries,
        step.index,
        step.values.map((value) => inline(value, like)),
      );
    const manner = isMap(like) && !like.flow ? 'block' : typeOf(like);
    return insertLines(
      text,
      entries,
      step.index,
      step.values.flatMap((value) => itemLines(value, style, manner)),
    );
  }
  if (!entry) throw new Error(`There is no such entry at ${step.path.join('.')}.`);
  if (step.kind === 'rename') {
    const [from, to] = entry.key?.range ?? [entry.start, entry.start];
    return splice(text, from, to, scalarText(step.to, style, inFlow, typeOf(entry.key)));
  }
  if (step.kind === 'set') {
    if (!inFlow) return replaceValue(text, entry, step.value, style);
    const from = entry.end > entry.valueFrom ? entry.value?.range[0] : undefined;
    return splice(
      text,
      from ?? entry.end,
      entry.end,
      (from === undefined ? ' ' : '') + inline(step.value, entry.value),
    );
  }
  // A comment above a rule or an item is about it. One above a field stays, since a form drops a field while it is empty.
  const withComments = step.kind === 'remove' || step.path.join() === 'rules';
  return replacedBy(step, entries).reduceRight(
    (rest, each) =>
      inFlow ? removeItem(rest, each, entries[entries.indexOf(each) - 1]) : removeLines(rest, each, withComments),
    text,
  );
}
