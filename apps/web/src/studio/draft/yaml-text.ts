import { isRecord, canonical, spanInYaml } from '@outflank/client';
import { Document, isMap, isNode, isPair, isScalar, isSeq, parse, parseDocument, visit, type Scalar } from 'yaml';
import { withKeys } from '../../forms/with-keys';
import type { Diagnostic } from '../../editor/code-editor';
import { messageOf } from '../../shell/states';
import { inReadingOrder, isDataRule } from './data-rule';
import { isSame, rulesOf, type Definition, type Finding } from './definition';

export interface Parsed {
  readonly document: Document;
  /** Null while the text has `errors`. */
  readonly definition: Definition | null;
  readonly errors: readonly Diagnostic[];
}

const KEYS = ['name', 'title', 'description', 'extends', 'gameType', 'rules', 'options'];
const MOVE = /^([a-z]+ )?[a-z]\d+( [a-z]\d+)?$/;
const LAYOUT = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true };

export function parseYaml(text: string): Parsed {
  const document = parseDocument(text, { merge: true, prettyErrors: false, logLevel: 'error' });
  const refused = (errors: readonly { pos: readonly [number, number]; message: string }[]): Parsed => ({
    document,
    definition: null,
    errors: errors.map(({ pos: [from, to], message }) => ({ from, to, message, severity: 'error' })),
  });
  if (document.errors.length > 0) return refused(document.errors);
  try {
    // By way of JSON, as the server will get it. That also refuses an anchor that holds itself.
    const definition: unknown = JSON.parse(JSON.stringify(document.toJS() ?? {}));
    if (isRecord(definition)) return { document, definition, errors: [] };
    return refused([{ pos: [0, text.length], message: 'A definition is made of keys, such as `extends: standard`.' }]);
  } catch (error) {
    return refused([{ pos: [0, text.length], message: messageOf(error) }]);
  }
}

/** A list of squares or parents reads best on one line, and the rows of a board on a line each. */
function compact<T extends Parameters<typeof visit>[0]>(node: T): T {
  visit(node, {
    Seq(_, list, ancestors) {
      const holder = ancestors.at(-1);
      const isParents = isPair(holder) && String(holder.key) === 'extends';
      list.flow = isParents || list.items.every((item) => isScalar(item) && MOVE.test(String(item.value)));
    },
  });
  return node;
}

/** In one fixed order, so that two texts differ only where their definitions do. */
export function makeYaml(definition: Definition): string {
  const usual = Object.fromEntries(KEYS.map((key) => [key, undefined]));
  const sorted = JSON.parse(canonical(definition)) as Definition;
  for (const [key, rule] of Object.entries(rulesOf(sorted)))
    if (isDataRule(key)) Object.assign(rulesOf(sorted), { [key]: inReadingOrder(rule) });
  return compact(new Document(withKeys(usual, sorted))).toString(LAYOUT);
}

function arrange(node: unknown, keys: readonly string[]): void {
  if (isMap(node)) node.items.sort((a, b) => keys.indexOf(String(a.key)) - keys.indexOf(String(b.key)));
}

/** Rewrites only the keys and rules that differ, so that comments elsewhere stay. */
export function editYaml({ document: original, definition }: Parsed, next: Definition): string {
  const document = original.clone();
  function applyChanges(path: readonly string[], from: Definition, to: Definition): void {
    for (const key of Object.keys({ ...from, ...to })) {
      if (to[key] === undefined) document.deleteIn([...path, key]);
      else if (key in from && isSame(from[key], to[key])) continue;
      else if (path.length === 0 && key === 'rules' && isMap(document.get(key)))
        applyChanges([key], rulesOf(from), rulesOf(to));
      else if (path.length === 0 && key === 'extends') document.set(key, document.createNode(to[key], { flow: true }));
      else document.setIn([...path, key], compact(document.createNode(to[key])));
    }
  }
  try {
    applyChanges([], definition ?? {}, next);
    arrange(document.contents, KEYS);
    // A rule with a new label keeps its place.
    arrange(document.get('rules'), Object.keys(rulesOf(next)));
    if (isSame(document.toJS(), next)) return document.toString(LAYOUT);
  } catch {
    // The edit removed an anchor, or a key came from a merge, so the whole text is rewritten.
  }
  return makeYaml(next);
}

/** The range of text closest to a finding's path. A key may hold dots, so the path is not split. */
export function placeOf(
  { path, span }: Pick<Finding, 'path' | 'span'>,
  document: Document,
  text: string,
): { from: number; to: number } {
  let [node, rest]: [unknown, string] = [document.contents, path];
  let marked: unknown;
  while (rest !== '' && (isMap(node) || isSeq(node))) {
    const steps = isMap(node)
      ? node.items.map(({ key, value }) => ({ name: String(key), key, value }))
      : node.items.map((value, index) => ({ name: String(index), key: value, value }));
    const step = steps.find(({ name }) => `${rest}.`.startsWith(`${name}.`));
    if (!step) break;
    [node, rest] = [step.value, rest.slice(step.name.length + 1)];
    marked = isScalar(node) && node.value !== null ? node : step.key;
  }
  const [from, to] = (isNode(marked) && marked.range) || [0, Math.max(0, text.indexOf('\n'))];
  if (!span || rest !== '' || marked !== node || !isScalar(node)) return { from, to };
  const { start, end } = spanInYaml(text, node as Scalar.Parsed, span, parse);
  // What is missing at the end is marked on the last character.
  return { from: Math.min(start, end - 1), to: end };
}

/** Such as `Line 9:14`. */
export function lineAndCharacter(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `Line ${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
