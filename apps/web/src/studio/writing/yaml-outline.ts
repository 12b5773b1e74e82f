import type { Path } from './schema';

/** A key or a scalar, as it stands in the text. */
export interface Written {
  readonly kind: 'key' | 'value';
  /** A key's path ends with that key. A key that has no colon yet is a value, at the path of its map. */
  readonly path: Path;
  /** Without its quotes, or the line that begins a block. */
  readonly from: number;
  readonly to: number;
  /** `bare` is a form's field, which is no YAML. */
  readonly style: 'plain' | 'single' | 'double' | 'block' | 'bare';
  /** Whether it stands between braces or brackets. */
  readonly inFlow: boolean;
}

const KEY = /(?:"[^"\n]*"|'[^'\n]*'|[^\s#'"{[](?:(?! #).)*?)(?= *:(?:\s|$))/y;
const FLOW_KEY = /(?:"[^"\n]*"|'[^'\n]*')(?= *:)|[^\s#'"{}[\],][^\n{}[\],]*?(?= *:(?:[\s,{}[\]]|$))/y;
const QUOTED = { "'": /'(?:[^']|'')*'/y, '"': /"(?:[^"\\]|\\[^])*"/y };
const BLOCK_HEADER = /[|>][-+\d]*(?: +#.*| *)(?:\n|$)/y;
const GAP = /(?:\s|#.*)*/y;

/**
 * Finds every key and scalar in YAML that may be half typed. A parser gives up on such text, or reads `a ? b : c` as a
 * map and `!a` as a tag. This goes by indentation, so a fault stays on its line, and takes an expression as it was meant.
 */
export function outlineYaml(text: string, isExpression: (path: Path) => boolean): Written[] {
  const found: Written[] = [];
  let at = 0;
  const peek = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const take = (pattern: RegExp): string | undefined => {
    const taken = peek(pattern);
    at += taken?.length ?? 0;
    return taken;
  };
  const lineEnd = (): number => at + (peek(/.*/y)?.length ?? 0);

  /** Where the lines end that are indented further than this. */
  const endOfDeeper = (indent: number): number =>
    at + (peek(new RegExp(`.*(?:(?:\\n *(?:#.*)?(?=\\n))*\\n {${indent + 1},}\\S.*)*`, 'y'))?.length ?? 0);

  function key(pattern: RegExp, path: Path, inFlow: boolean): string | undefined {
    const from = at;
    const name = take(pattern)?.replace(/^(['"])(.*)\1$/, '$2');
    if (name === undefined) return undefined;
    found.push({ kind: 'key', path: [...path, name], from, to: at, style: 'plain', inFlow });
    take(/ *: */y);
    return name;
  }

  function flow(path: Path, end: number): void {
    const isMap = text[at++] === '{';
    for (let index = 0; take(GAP) !== undefined && at < end;) {
      const start = at;
      if (take(/[\]}]/y)) return;
      if (take(/,/y)) index++;
      else {
        const name = isMap ? key(FLOW_KEY, path, true) : index;
        take(GAP);
        if (at < end && !peek(/[,\]}]/y)) value(name === undefined ? path : [...path, name], end, true);
      }
      at = Math.max(at, start + 1);
    }
  }

  function value(path: Path, end: number, inFlow: boolean): void {
    take(/&[\w-]+ */y);
    const add = (style: Written['style'], from: number, to: number, next = to): void => {
      found.push({ kind: 'value', path, from, to, style, inFlow });
      at = next;
    };
    const first = text[at];
    if (first === "'" || first === '"') {
      const close = at + (peek(QUOTED[first])?.length ?? Infinity);
      const style = first === "'" ? 'single' : 'double';
      // An expression can begin with a string of its own.
      const goesOn = !inFlow && isExpression(path) && /^ *[^\s#]/.test(text.slice(close, end));
      if (close > end) add(style, at + 1, lineEnd());
      else if (goesOn) add('plain', at, lineEnd());
      else add(style, at + 1, close - 1, close);
    } else if (!inFlow && take(BLOCK_HEADER)) {
      if (at < end) add('block', at + (peek(/\s*/y)?.length ?? 0), end);
      else at = end;
    } else if ((first === '{' || first === '[') && !isExpression(path)) flow(path, end);
    else {
      const rest = text.slice(at, end);
      const length = inFlow ? lengthInFlow(rest, isExpression(path)) : lengthInBlock(rest, isExpression(path));
      if (length > 0) add('plain', at, at + rest.slice(0, length).trimEnd().length);
    }
  }

  const open: { indent: number; step: string | number }[] = [];
  const path = (): Path => open.map(({ step }) => step);
  const close = (indent: number): void => {
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
  };
  while (take(GAP) !== undefined && at < text.length) {
    const [start, indent] = [at, at - text.lastIndexOf('\n', at - 1) - 1];
    if (take(/-(?=\s|$)/y)) {
      close(indent + 1);
      const last = open.at(-1);
      if (last?.indent === indent && typeof last.step === 'number') last.step++;
      else open.push({ indent, step: 0 });
      continue;
    }
    close(indent);
    const name = isExpression(path()) ? undefined : key(KEY, path(), false);
    if (name !== undefined) open.push({ indent, step: name });
    if (!peek(/#|\n|$/y)) {
      const isAlone = name === undefined && !isExpression(path()) && !peek(/[[{'"|>]/y);
      value(path(), isAlone ? lineEnd() : endOfDeeper(open.at(-1)?.indent ?? -1), false);
    }
    at = Math.max(lineEnd(), start + 1);
  }
  return found;
}

/** Up to a comment. In an expression, ` #` inside a string was not meant as one. */
const lengthInBlock = (rest: string, isExpression: boolean): number =>
  (isExpression ? /^(?:"[^"\n]*"|(?!\s#)[^])*/ : /^(?:(?!\s#)[^])*/).exec(rest)?.[0].length ?? 0;

/** Up to the comma or bracket that ends it. In an expression, those within its own brackets were not meant to. */
function lengthInFlow(rest: string, isExpression: boolean): number {
  if (!isExpression) return rest.search(/[,[\]{}\n]|\s#|$/);
  const open: string[] = [];
  for (const { 0: sign, index } of rest.matchAll(/"[^"\n]*"|, *[a-z]\w*: |[,()[\]{}]|\s#/gi)) {
    if (sign.startsWith('"')) continue;
    if ('([{'.includes(sign)) open.push(sign);
    else if (sign === ')' || (sign === ']' && open.includes('[')) || (sign === '}' && open.includes('{'))) open.pop();
    else if (!(sign === ',' ? open.length > 0 : sign.startsWith(',') && open.includes('{'))) return index;
  }
  return rest.length;
}
