import { type DocumentData, type Finding, keyText, type Source } from '@outflank/catalogue';
import { spanInYaml } from '@outflank/client';
import type { Problem } from '@outflank/rules';
import { isAlias, isMap, isScalar, isSeq, parse, type ParsedNode } from 'yaml';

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
  if (problem.span) return { ...problem, range: spanInYaml(source.text, node, problem.span, parse) };
  const wasMeantAsText = ['number', 'boolean'].includes(typeof node.value) && problem.message.includes('must be text');
  const message = wasMeantAsText ? `${problem.message} Put it in quotes.` : problem.message;
  return { ...problem, message, range: { start: node.range[0], end: node.range[1] } };
}
