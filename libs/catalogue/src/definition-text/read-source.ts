import { isMap, stringify, type ParsedNode } from 'yaml';
import type { Problem } from '@outflank/rules';
import { readDefinition } from './read-definition';
import { Source } from './source';

type SourceReading =
  | { readonly ok: true; readonly text: string; readonly definition: Readonly<Record<string, unknown>> }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/**
 * Reads the text that a variant is published from, and gives it as it is kept: with no byte order mark, `\n` for line
 * ends, and a `name`, so that it can be published again as a file.
 */
export function readSource(written: string, name: string): SourceReading {
  const source = new Source('source', written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  let { text } = source;
  let read = readDefinition(source);
  if ('definition' in read && !('name' in read.definition)) {
    text = withName(text, read.root, name);
    read = readDefinition(new Source(source.name, text));
  }
  if ('definition' in read) return { ok: true, text, definition: read.definition };
  const problems = read.problems.map(({ code, message, range }) => {
    const { line, column } = source.place(range.start);
    return { code, path: 'source', message: `Line ${line}:${column} of the text: ${message}` };
  });
  return { ok: false, problems };
}

function withName(text: string, root: ParsedNode, name: string): string {
  const [start] = root.range;
  if (isMap(root) && root.flow) {
    const rest = text.slice(start + 1);
    const gap = /^\s*/.exec(rest)?.[0] ?? '';
    return `${text.slice(0, start + 1)}${gap}"name": ${JSON.stringify(name)},${rest}`;
  }
  const line = text.slice(0, start).lastIndexOf('\n') + 1;
  const indent = /^ */.exec(text.slice(line))?.[0] ?? '';
  return text.slice(0, line) + indent + stringify({ name }, { lineWidth: 0 }) + text.slice(line);
}
