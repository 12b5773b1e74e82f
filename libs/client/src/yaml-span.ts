interface Range {
  readonly start: number;
  readonly end: number;
}

/** As the `yaml` package gives one. */
interface Scalar {
  readonly type?: string | undefined;
  readonly value: unknown;
  readonly range: readonly [number, number, number];
}

/** That package's `parse`. The caller brings it, so that the SDK does not depend on it. */
type Parse = (yaml: string) => unknown;

/**
 * Where a part of a scalar's value is written. Folding and indentation change only white space, so a value's other
 * characters match its source's one to one.
 */
export function spanInYaml(text: string, node: Scalar, span: Range, parse: Parse): Range {
  const countBefore = (offset: number): number => String(node.value).slice(0, offset).replace(/\s/g, '').length;
  const written = writtenCharacters(text, node, parse);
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

function writtenCharacters(text: string, { type, range }: Scalar, parse: Parse): Range[] {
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
