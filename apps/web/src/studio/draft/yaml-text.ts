import { isRecord, canonical, spanInYaml } from '@outflank/client';
import { Document, isMap, isNode, isPair, isScalar, isSeq, parse, visit, type Scalar } from 'yaml';
import { withKeys } from '../../forms/with-keys';
import type { Diagnostic } from '../../editor/code-editor';
import { inReadingOrder, isDataRule } from './data-rule';
import { idOf, isSame, rulesOf, withRules, type Definition, type Finding } from './definition';
import {
  columnOf,
  entriesOf,
  lineEnd,
  lineStart,
  splice,
  startOfComments,
  startsLine,
  type Collection,
} from './yaml-edits/entries';
import { droppedTags, readDocument, valueOf } from './yaml-edits/read';
import { stepsBetween, type Path } from './yaml-edits/steps';
import { takeStep } from './yaml-edits/take-step';
import { indented, scalarText } from './yaml-edits/write';

export interface Parsed {
  readonly document: Document;
  /** Null while the text has `errors`. */
  readonly definition: Definition | null;
  readonly errors: readonly Diagnostic[];
}

const KEYS = ['name', 'title', 'description', 'extends', 'gameType', 'rules', 'options'];
const MOVE = /^([a-z]+ )?[a-z]\d+( [a-z]\d+)?$/;
const LAYOUT = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true };

/** `$schema` is for an editor, and a `rules:` with nothing under it means no rules. Neither is part of a definition. */
const blanked = ({ rules }: Definition): Definition => ({ $schema: undefined, rules: rules ?? undefined });

export function parseYaml(text: string): Parsed {
  const document = readDocument(text);
  const refused = (errors: readonly { pos: readonly [number, number]; message: string }[]): Parsed => ({
    document,
    definition: null,
    errors: errors.map(({ pos: [from, to], message }) => ({ from, to, message, severity: 'error' })),
  });
  const faults = [...document.errors, ...droppedTags(document)];
  if (faults.length > 0) return refused(faults);
  try {
    const value = valueOf(document);
    if (isRecord(value)) return { document, definition: withKeys(value, blanked(value)), errors: [] };
    return refused([{ pos: [0, text.length], message: 'A definition is made of keys, such as `extends: standard`.' }]);
  } catch (error) {
    return refused([{ pos: [0, text.length], message: (error as Error).message }]);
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

const DEFAULT_INDENT = 2;

function indentOf(text: string, document: Document): number {
  const rules = document.get('rules', true);
  const [first] = isMap(rules) && !rules.flow ? entriesOf(text, rules as Collection) : [];
  return first ? columnOf(text, first.start) : DEFAULT_INDENT;
}

/** Changes only the characters that must differ, so that comments and layout elsewhere stay as they are. */
export function editYaml(text: string, definition: Definition): string {
  const next = JSON.parse(JSON.stringify(definition)) as Definition;
  const { document, definition: before } = parseYaml(text);
  if (!before) return makeYaml(next);
  if (isSame(before, next)) return text;
  if (!isMap(document.contents)) return `${text.trimEnd()}\n${makeYaml(next)}`.trimStart();
  const written = valueOf(document) as Definition;
  const outside = Object.entries(written).filter(([key]) => !Object.hasOwn(before, key));
  const steps = stepsBetween(written, { ...Object.fromEntries(outside), ...next }, [], ['$schema', ...KEYS]);
  // A block of text can run into the comments below it, which JSON cannot.
  for (const isJson of [/^\s*\{\s*"/.test(text), true]) {
    try {
      const style = { indent: indentOf(text, document), isJson };
      const edited = steps.reduce((rest, step) => takeStep(rest, step, style), text);
      if (isSame(parseYaml(edited).definition, next)) return edited;
    } catch {
      // The text has a form that cannot be edited in place, such as a pair with no braces in a list.
    }
  }
  return withCommentsOf(document, makeYaml(next));
}

/** Gathers a document's comments above a text that is written afresh. */
function withCommentsOf(document: Document, text: string): string {
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  const lines = [...comments, document.comment].flatMap((comment) => comment?.split('\n') ?? []);
  return lines.map((line) => `#${line}\n`).join('') + text;
}

function withItem(holder: unknown, [key, ...rest]: Path, item: unknown): unknown {
  if (key === undefined) return [...(Array.isArray(holder) ? (holder as unknown[]) : []), item];
  if (Array.isArray(holder)) return holder.with(Number(key), withItem(holder[Number(key)], rest, item));
  const keys = isRecord(holder) ? holder : {};
  return { ...keys, [key]: withItem(keys[key], rest, item) };
}

/** Adds an item to the end of the list at a path, and makes the list if need be. A text with errors is left as it is. */
export function appendInYaml(text: string, path: Path, value: unknown): string {
  const { definition } = parseYaml(text);
  return definition ? editYaml(text, withItem(definition, path, value) as Definition) : text;
}

/**
 * Adds a key to the end of `rules`. `ruleYaml` is its value at any indentation, or one pair whose key is a rule's,
 * with the comments above it. A text with errors is left as it is.
 */
export function addRuleInYaml(text: string, key: string, ruleYaml: string): string {
  const { definition } = parseYaml(text);
  if (!definition) return text;
  const written = ruleYaml
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const margin = /^ */.exec(written.find((line) => /^\s*[^\s#]/.test(line)) ?? '')?.[0].length ?? 0;
  const block = written.map((line) => line.replace(new RegExp(`^ {0,${margin}}`), '')).join('\n');
  const style = { indent: indentOf(text, readDocument(text)), isJson: false };
  const name = scalarText(key, style, false);
  const { contents } = readDocument(block);
  const [only, second] = isMap(contents) && !contents.flow ? contents.items : [];
  const isPairOfRule = only && !second && idOf(String(only.key)) === idOf(key);
  const pair = isPairOfRule
    ? splice(block, only.key.range[0], only.key.range[1], name)
    : [`${name}:`, ...indented(block.split('\n'), style.indent)].join('\n');

  const next = withRules(definition, valueOf(readDocument(`${pair}\n`)) as Definition);
  const plain = editYaml(text, next);
  const rules = readDocument(plain).get('rules', true);
  if (!isMap(rules) || rules.flow) return plain;
  const entry = entriesOf(plain, rules as Collection).find((each) => String(each.key) === key);
  if (!entry) return plain;
  const lines = indented(pair.split('\n'), columnOf(plain, entry.start)).join('\n');
  const added = splice(plain, lineStart(plain, entry.start), lineEnd(plain, entry.end), lines);
  return isSame(parseYaml(added).definition, next) ? added : plain;
}

/** Takes out the comment lines that stand directly above a key of the map at a path. */
export function withoutCommentsAbove(text: string, path: Path, key: string): string {
  const map = readDocument(text).getIn(path, true);
  const entry = isMap(map) && entriesOf(text, map as Collection).find((each) => String(each.key) === key);
  if (!entry || !startsLine(text, entry.start)) return text;
  return splice(text, startOfComments(text, entry), lineStart(text, entry.start));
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
