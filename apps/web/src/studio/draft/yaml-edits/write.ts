import { isRecord } from '@outflank/client';
import { Scalar, stringify } from 'yaml';

/** How new text is written, to match the text round it. */
export interface Style {
  /** Spaces to a level. */
  readonly indent: number;
  /** Writes each value as JSON on one line, which means the same wherever it stands. */
  readonly isJson: boolean;
}

const OPTIONS = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true, doubleQuotedAsJSON: true };
const MAX_INLINE_LENGTH = 100;
const FOLDED_WIDTH = 100;
const WORDS = /^[a-z][\w:-]*( [a-z]\d+)*$/;
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\uFEFF]/u;

const isCollection = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Moves, squares and names, unlike the rows of a board, read best on one line. */
const isWords = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every((item) => typeof item === 'number' || WORDS.test(isCollection(item) ? '' : String(item)));

const typed = (value: unknown, type: Scalar.Type | undefined): Scalar =>
  Object.assign(new Scalar(value), typeof value === 'string' && { type });

/** A scalar on one line, in the quotes of `type` if they can hold it. */
export function scalarText(value: unknown, style: Style, inFlow: boolean, type?: Scalar.Type): string {
  if (style.isJson || (typeof value === 'string' && UNPRINTABLE.test(value))) return JSON.stringify(value);
  const quotes = type === 'QUOTE_DOUBLE' || type === 'QUOTE_SINGLE' ? type : undefined;
  const singleQuote = type === 'QUOTE_DOUBLE' ? false : typeof value === 'string' && value.includes("'") ? null : true;
  const list = stringify([typed(value, quotes)], {
    ...OPTIONS,
    singleQuote,
    collectionStyle: inFlow ? 'flow' : 'block',
  });
  return inFlow ? list.slice('['.length, -']\n'.length) : list.slice('- '.length, -'\n'.length);
}

/** Any value on one line. */
export function flowText(value: unknown, style: Style): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, style)).join(', ')}]`;
  if (!isRecord(value)) return scalarText(value, style, true);
  const pairs = Object.entries(value).map(([key, inner]) => flowPair(key, inner, style));
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

export const flowPair = (key: string, value: unknown, style: Style): string =>
  `${flowText(key, style)}: ${flowText(value, style)}`;

export const indented = (lines: readonly string[], spaces: number): string[] =>
  lines.map((line) => (line === '' ? line : ' '.repeat(spaces) + line));

/** What follows a key's colon: the rest of that line, then lines indented from the key. `was` is the old scalar's type. */
export function valueLines(value: unknown, style: Style, was?: Scalar.Type): string[] {
  const isBlock = was === 'BLOCK_FOLDED' || was === 'BLOCK_LITERAL';
  if (typeof value === 'string' && !style.isJson && (isBlock || value.includes('\n')) && /^\S/.test(value)) {
    const options = { ...OPTIONS, indent: style.indent, lineWidth: was === 'BLOCK_FOLDED' ? FOLDED_WIDTH : 0 };
    const pair = stringify({ k: typed(value, isBlock ? was : 'BLOCK_LITERAL') }, options);
    return pair.slice('k:'.length, -'\n'.length).split('\n');
  }
  if (!isCollection(value)) return [` ${scalarText(value, style, false, was)}`];
  if (style.isJson || isWords(value) || Object.keys(value).length === 0) return [` ${flowText(value, style)}`];
  const lines = Array.isArray(value)
    ? value.flatMap((item) => itemLines(item, style))
    : Object.entries(value).flatMap(([key, inner]) => pairLines(key, inner, style));
  return ['', ...indented(lines, style.indent)];
}

export function pairLines(key: string, value: unknown, style: Style): string[] {
  const [first = '', ...rest] = valueLines(value, style);
  return [`${scalarText(key, style, false)}:${first}`, ...rest];
}

/** An item of a block list. `like` is how its neighbour is written. */
export function itemLines(value: unknown, style: Style, like?: Scalar.Type | 'block'): string[] {
  if (!isCollection(value)) return [`- ${scalarText(value, style, false, like === 'block' ? undefined : like)}`];
  const inline = flowText(value, style);
  const fits = like !== 'block' && inline.length <= MAX_INLINE_LENGTH;
  if (fits || style.isJson || !isRecord(value) || inline === '{}') return [`- ${inline}`];
  const [first = '', ...rest] = Object.entries(value).flatMap(([key, inner]) => pairLines(key, inner, style));
  return [`- ${first}`, ...indented(rest, '- '.length)];
}
