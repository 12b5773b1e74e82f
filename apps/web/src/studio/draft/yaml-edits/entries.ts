import { isCollection, isMap, isScalar, type CST, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** A pair of a map or an item of a list, with its offsets in the text. */
export interface Entry {
  readonly key: ParsedNode | null;
  readonly value: ParsedNode | null;
  /** Of its key or its dash, or of an anchor before the key. */
  readonly start: number;
  /** Just after its colon or its dash. */
  readonly valueFrom: number;
  /** Just after its last character, before any comment. */
  readonly end: number;
}

export const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
export const columnOf = (text: string, at: number): number => at - lineStart(text, at);
export const startsLine = (text: string, at: number): boolean => text.slice(lineStart(text, at), at).trim() === '';

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export const splice = (text: string, from: number, to: number, insert = ''): string =>
  text.slice(0, from) + insert + text.slice(to);

/** The start of the comment lines that stand directly above an entry, at its own depth. */
export function startOfComments(text: string, { start }: Entry): number {
  const comment = `${' '.repeat(columnOf(text, start))}#`;
  let from = lineStart(text, start);
  while (from > 0 && text.startsWith(comment, lineStart(text, from - 1))) from = lineStart(text, from - 1);
  return from;
}

export const isBlockScalar = (node: unknown): boolean => isScalar(node) && node.type?.startsWith('BLOCK') === true;

/** The parser's range of a block also covers the comments and blank lines after it. */
function endOf(text: string, node: ParsedNode): number {
  const [start, end] = node.range;
  if (isCollection(node) && !node.flow) return entriesOf(text, node).at(-1)?.end ?? end;
  if (!isBlockScalar(node)) return end;
  const written = text.slice(start, end);
  return /^\S*\+/.test(written)
    ? end - Number(written.endsWith('\n'))
    : lineEnd(text, start + written.trimEnd().length);
}

const OPENERS = ['seq-item-ind', 'explicit-key-ind', 'anchor', 'tag'];

/** The node must have been parsed with `keepSourceTokens`. */
export function entriesOf(text: string, node: Collection): Entry[] {
  const tokens = (node.srcToken as CST.BlockMap | CST.BlockSequence | CST.FlowCollection).items as CST.CollectionItem[];
  const written = tokens.filter(
    ({ start, sep, value }) => sep ?? value ?? start.some(({ type }) => type === 'seq-item-ind'),
  );
  const pairs = isMap(node) ? node.items : node.items.map((value) => ({ key: null, value }));
  return pairs.map(({ key, value }, index) => {
    const { start: before = [], sep = [] } = written[index] ?? {};
    const start = before.find(({ type }) => OPENERS.includes(type))?.offset ?? (key ?? value).range[0];
    const mark = [...before, ...sep].find(({ type }) => type === (key ? 'map-value-ind' : 'seq-item-ind'));
    const valueFrom = mark ? mark.offset + 1 : (key?.range[1] ?? start);
    const isEmpty = !value || value.range[0] === value.range[1];
    return { key, value, start, valueFrom, end: isEmpty ? valueFrom : endOf(text, value) };
  });
}
