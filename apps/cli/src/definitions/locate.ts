import type { Problem } from '@outflank/rules';
import { isAlias, isMap, isScalar, isSeq, parse, type ParsedNode, type Scalar } from 'yaml';
import { type DocumentData, keyText } from './data';
import type { Finding, Range, Source } from './source';

/** The deepest node of a document that a path reaches. */
export interface PathMatch {
  readonly key: ParsedNode | null;
  readonly node: ParsedNode | null;
  /** How many of the path's characters are left over, as when it names a key that is missing or inherited. */
  readonly unmatched: number;
}

/** A key may hold dots itself, so every key that the path starts with is tried, and the one that leads furthest wins. */
export function follow(
  at: ParsedNode | null,
  path: string,
  aliases: DocumentData['aliases'],
  key: PathMatch['key'] = null,
): PathMatch {
  const node = isAlias(at) ? (aliases.get(at) ?? null) : at;
  let best: PathMatch = { key, node, unmatched: path.length };
  if (path === '') return best;
  if (isSeq(node)) {
    const [step = '', index] = /^(\d+)(?:\.|$)/.exec(path) ?? [];
    const item = node.items[Number(index)];
    return item ? follow(item, path.slice(step.length), aliases) : best;
  }
  for (const pair of isMap(node) ? node.items : []) {
    const name = keyText(pair.key);
    if (name === undefined || (name !== '<<' && path !== name && !path.startsWith(`${name}.`))) continue;
    const match = follow(pair.value, name === '<<' ? path : path.slice(name.length + 1), aliases, pair.key);
    if (match.unmatched < best.unmatched) best = match;
  }
  return best;
}

/** Finds the place in the file that a check's problem refers to. */
export function locate(problem: Problem, source: Source, { key, node, unmatched }: PathMatch): Finding {
  const isValue = unmatched === 0 && isScalar(node) && node.range[0] < node.range[1];
  if (!isValue || (['unknown-key', 'unknown-module'].includes(problem.code) && key)) {
    const [start = 0, end = 0] = (key ?? node)?.range ?? [];
    return { ...problem, range: { start, end: key ? end : start } };
  }
  if (problem.span) return { ...problem, range: spanIn(source.text, node, problem.span) };
  const wasMeantAsText = ['number', 'boolean'].includes(typeof node.value) && problem.message.includes('must be text');
  const message = wasMeantAsText ? `${problem.message} Put it in quotes.` : problem.message;
  return { ...problem, message, range: { start: node.range[0], end: node.range[1] } };
}

/** Folding and indentation change only white space, so a value's other characters match its source's one to one. */
function spanIn(text: string, node: Scalar.Parsed, span: Range): Range {
  const countBefore = (offset: number): number => String(node.value).slice(0, offset).replace(/\s/g, '').length;
  const written = writtenCharacters(text, node);
  const first = written[countBefore(span.start)];
  const last = written[countBefore(span.end) - 1];
  const start = first?.start ?? written.at(-1)?.end ?? node.range[0];
  return { start, end: Math.max(start, last?.end ?? start) };
}

const CHARACTER = {
  QUOTE_DOUBLE: /\\(?:x.{2}|u.{4}|U.{8}|[^])|\S/g,
  QUOTE_SINGLE: /''|\S/g,
  other: /\S/g,
};

function writtenCharacters(text: string, { type, range }: Scalar.Parsed): Range[] {
  const isQuoted = type === 'QUOTE_DOUBLE' || type === 'QUOTE_SINGLE';
  const isBlock = !isQuoted && type !== 'PLAIN';
  const from = isBlock ? text.indexOf('\n', range[0]) : range[0] + Number(isQuoted);
  const body = text.slice(from, range[1] - Number(isQuoted));
  return [...body.matchAll(CHARACTER[isQuoted ? type : 'other'])].flatMap(({ 0: written, index }) => {
    const isEscape = written.length > 1 && type === 'QUOTE_DOUBLE';
    const length = isEscape ? String(parse(`"${written}"`)).trim().length : 1;
    return Array.from({ length }, () => ({ start: from + index, end: from + index + written.length }));
  });
}
