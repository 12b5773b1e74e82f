import { isAlias, isCollection, isScalar } from 'yaml';
import {
  columnOf,
  isBlockScalar,
  lineEnd,
  lineStart,
  splice,
  startOfComments,
  startsLine,
  type Entry,
} from './entries';
import { flowText, indented, itemLines, valueLines, type Style } from './write';

// Edits to a map or a list that is laid out by indentation.

/** Puts lines before the entry at `index`, or after the last. They are given without the entries' indentation. */
export function insertLines(text: string, entries: readonly Entry[], index: number, lines: readonly string[]): string {
  const [previous, next] = [entries[index - 1], entries[index]];
  const column = columnOf(text, entries[0]?.start ?? 0);
  const block = indented(lines, column).join('\n');
  if (previous) {
    // Comments that are indented further still belong to the entry above.
    const end = lineEnd(text, previous.end);
    const at = end + (new RegExp(`^(\\n {${column + 1},}#.*)*`).exec(text.slice(end))?.[0].length ?? 0);
    const last = entries.at(-1) ?? previous;
    const isSpaced = entries.length > 1 && column > 0 && text.endsWith('\n\n', startOfComments(text, last));
    return splice(text, at, at, `${isSpaced ? '\n' : ''}\n${block}`);
  }
  if (!next) return text;
  if (!startsLine(text, next.start))
    return splice(text, next.start, next.start, `${block.trimStart()}\n${' '.repeat(column)}`);
  // Comments above the first key of all are about the whole file.
  const at = column === 0 && next.key ? lineStart(text, next.start) : startOfComments(text, next);
  return splice(text, at, at, `${block}\n`);
}

/** Takes out an entry's lines, and the comments beside and directly above them if `withComments`. */
export function removeLines(text: string, entry: Entry, withComments: boolean): string {
  const end = lineEnd(text, entry.end);
  if (!startsLine(text, entry.start)) {
    // It shares its line with a dash, which the next key moves up to unless a comment is between.
    const gap = /^\n +(?=[^\s#])/.exec(text.slice(end))?.[0];
    return gap ? splice(text, entry.start, end + gap.length) : splice(text, entry.start - 1, end);
  }
  const comment = withComments ? undefined : /^\s+(#.*)/.exec(text.slice(entry.end, end))?.[1];
  if (comment !== undefined) return splice(text, entry.start, end, comment);
  const from = withComments ? startOfComments(text, entry) : lineStart(text, entry.start);
  const leavesTwoGaps = text.endsWith('\n\n', from) && (text[end + 1] ?? '\n') === '\n';
  return splice(text, leavesTwoGaps ? from - 1 : from, end + 1);
}

/** Writes another value for an entry, in the old one's manner where it can, and keeps the comment on its first line. */
export function replaceValue(text: string, entry: Entry, value: unknown, style: Style): string {
  const { key, value: old, start, valueFrom, end } = entry;
  const type = isScalar(old) ? old.type : undefined;
  const wasFlow = isCollection(old) && old.flow === true;
  const staysFlow = typeof value === 'object' && (isAlias(old) || (wasFlow && old.items.length > 0));
  const [first = '', ...rest] = staysFlow
    ? [` ${flowText(value, style)}`]
    : key || typeof value === 'string'
      ? valueLines(value, style, type)
      : itemLines(value, style).map((line, index) => line.slice(index === 0 ? '-'.length : 0));
  const wasBlock = isBlockScalar(old) || (isCollection(old) && !wasFlow);
  if (old && !wasBlock && end > valueFrom && rest.length === 0) return splice(text, old.range[0], end, first.trim());

  const headEnd = lineEnd(text, valueFrom);
  const head = wasBlock ? text.slice(valueFrom, headEnd) : text.slice(end, lineEnd(text, end));
  const comment = (wasBlock ? /^[ |>+\d-]*?( +#.*)/ : /^(\s+#.*)/).exec(head)?.[1] ?? '';
  const lines = [first + comment, ...indented(rest, columnOf(text, start))];
  return splice(text, valueFrom, lineEnd(text, end), lines.join('\n'));
}
