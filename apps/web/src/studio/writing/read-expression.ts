import { ANY, filledIn, fits, innerTypes, listOf, type Bound } from './expression-types';
import type { Word } from './schema';

export interface Token {
  readonly kind: 'name' | 'number' | 'string' | 'sign';
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

/** What the names in an expression can stand for. */
export interface Names {
  /** The variable or value with a name, or with `isCall` each form of the function. */
  find(name: string, isCall: boolean): readonly Word[];
}

interface Around {
  /** Those of the loops and of `cel.bind`, innermost first. */
  readonly locals: readonly Word[];
  /** The innermost call, and the index in `takes` of the argument. */
  readonly call?: { readonly word: Word; readonly index: number };
}

/** What may follow the last token. `type` is that of the operand that is wanted, or of what stands before. */
export interface Next extends Around {
  readonly expects: 'operand' | 'method' | 'operator' | 'new name';
  readonly type: string;
}

export interface Reading {
  readonly type: string;
  readonly tokens: readonly Token[];
  readonly meanings: ReadonlyMap<Token, Word>;
  readonly next: Next | undefined;
}

const TOKEN =
  /(?<name>cel\.bind\b|[a-z_]\w*)|(?<number>\d+(?:\.\d+)?)|(?<string>"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?)|&&|\|\||[=!<>]=|\S/gi;
const [LOGIC, COMPARISON, ARITHMETIC] = [/^(&&|\|\|)$/, /^([=!]=|[<>]=?|in)$/, /^[-+*/%]$/];
/** Far more than the server takes. It keeps pasted text from the end of the stack. */
const MAX_TOKENS = 1000;

const tokensOf = (source: string): Token[] =>
  [...source.matchAll(TOKEN)].slice(0, MAX_TOKENS).map(({ 0: text, index, groups }) => ({
    kind: (['name', 'number', 'string'] as const).find((kind) => groups?.[kind]) ?? 'sign',
    text,
    from: index,
    to: index + text.length,
  }));

/**
 * Works out the types in an expression that may be unfinished, which a parser would refuse. It finds no faults: those
 * come from the server's check.
 */
export function readExpression(source: string, names: Names, wanted = ANY): Reading {
  const tokens = tokensOf(source);
  const meanings = new Map<Token, Word>();
  let at = 0;
  let next: Next | undefined;

  function note(expects: Next['expects'], type: string, around: Around): void {
    if (at === tokens.length) next ??= { ...around, expects, type };
  }
  function take(pattern: string | RegExp): Token | undefined {
    const token = tokens[at];
    if (!token || (typeof pattern === 'string' ? token.text !== pattern : !pattern.test(token.text))) return undefined;
    const word = names.find(token.text, false).find(({ kind }) => kind === 'operator');
    if (word) meanings.set(token, word);
    at++;
    return token;
  }
  const takeName = (): Token | undefined => take(/^[a-z_]/i);

  function expression(want: string, around: Around): string {
    let type = comparison(want, around);
    while (take(LOGIC)) type = comparison('bool', around) && 'bool';
    if (!take('?')) return type;
    const first = expression(want, around);
    if (take(':')) expression(first === ANY ? want : first, around);
    return first;
  }

  function comparison(want: string, around: Around): string {
    const left = sum(want, around);
    const sign = take(COMPARISON);
    if (sign) sum(sign.text === 'in' ? listOf(left) : left, around);
    return sign ? 'bool' : left;
  }

  function sum(want: string, around: Around): string {
    const type = operand(want, around);
    while (take(ARITHMETIC)) operand(type, around);
    return type;
  }

  function operand(want: string, around: Around): string {
    if (take('!')) return operand('bool', around) && 'bool';
    if (take('-')) return operand('number', around);
    let type = primary(want, around);
    for (;;) {
      if (take('.')) {
        note('method', type, around);
        const name = takeName();
        type = name ? call(name, [type], around) : ANY;
      } else if (take('[')) {
        const [first = ANY, value] = innerTypes(type);
        items(']', () => expression(value ? first : 'int', around));
        type = value ?? first;
      } else break;
    }
    note('operator', type, around);
    return type;
  }

  function primary(want: string, around: Around): string {
    note('operand', want, around);
    if (take('(')) return items(')', () => expression(want, around))[0] ?? ANY;
    if (take('[')) return listOf(items(']', () => expression(innerTypes(want)[0] ?? ANY, around))[0] ?? ANY);
    if (take('{')) {
      const [key = ANY, value = ANY] = items('}', () => expression(ANY, around));
      return `map<${key}, ${value}>`;
    }
    const number = take(/^\d/);
    if (number) return number.text.includes('.') ? 'double' : 'int';
    if (take(/^["']/)) return 'string';
    const name = takeName();
    if (!name) return ANY;
    if (tokens[at]?.text === '(') return call(name, [], around);
    const word = around.locals.find((local) => local.name === name.text) ?? names.find(name.text, false)[0];
    const meant = word ?? names.find(name.text, true)[0];
    if (meant) meanings.set(name, meant);
    return word?.gives ?? ANY;
  }

  function items(closing: string, item: () => string): string[] {
    const types = [];
    do types.push(item());
    while (take(/^[,:]$/));
    take(closing);
    return types;
  }

  /** `given` has the type of what stands before a dot, and then those of the arguments. */
  function call(name: Token, given: string[], outer: Around): string {
    const forms = names.find(name.text, true);
    const takesOf = (word?: Word): string[] => Object.values(word?.takes ?? {});
    const match = (): [Word | undefined, Bound] => {
      const fitting = (word: Word, bound?: Bound): boolean =>
        given.every((type, index) => fits(takesOf(word)[index] ?? '', type, bound));
      const [word, bound] = [forms.find((form) => fitting(form)) ?? forms[0], new Map<string, string>()];
      if (word) fitting(word, bound);
      return [word, bound];
    };
    const isBind = name.text === 'cel.bind';
    let declared: Token | undefined;
    if (take('('))
      items(')', () => {
        const [[word, bound], index] = [match(), given.length];
        const around = { ...outer, ...(word && { call: { word, index } }) };
        const want = filledIn(takesOf(word)[index] ?? ANY, bound);
        if (isBind ? index === 0 : word?.kind === 'loop' && index === 1) {
          note('new name', want, around);
          declared = takeName();
          note('new name', want, around);
          given.push(ANY);
        } else if (declared && index > 1) {
          const gives = (isBind ? given[1] : innerTypes(given[0] ?? ANY)[0]) ?? ANY;
          const summary = isBind
            ? 'The value that `cel.bind` gave this name.'
            : `Each item, in turn, of the list before \`.${name.text}\`.`;
          const local: Word = { name: declared.text, kind: 'variable', gives, summary };
          meanings.set(declared, local);
          // With three arguments, `map` gives the last.
          given[2] = expression(want, { ...around, locals: [local, ...outer.locals] });
        } else given.push(expression(want, around));
        return ANY;
      });
    const [word, bound] = match();
    if (word) meanings.set(name, word);
    return filledIn(word?.gives ?? ANY, bound);
  }

  const type = expression(wanted, { locals: [] });
  // What follows a stray token is still worth its help.
  while (at++ < tokens.length) expression(ANY, { locals: [] });
  return { type, tokens, meanings, next };
}
