import { quote } from '@outflank/rules';
import { CST, Lexer } from 'yaml';
import { type Finding, findingAt } from './source';

/** As deep as the API lets a body nest. */
export const MAX_DEPTH = 32;

/** The parser keeps objects for each one. The longest opening list, written a line to an item, takes half of these. */
const MAX_TOKENS = 250_000;
const TOO_MANY = 'A definition may have at most 250,000 words, marks, runs of spaces and line ends.';

export const QUOTE_IT = 'Put the whole value in quotes.';
export const TAB = 'YAML is indented with spaces, and this line has a tab.';
export const TOO_DEEP = `This is nested more than ${MAX_DEPTH} deep.`;

const PLAIN_TAG = /^!!(str|int|float|bool|null|map|seq)$/;

export const syntaxError = (message: string, start: number, end?: number): Finding =>
  findingAt('invalid-syntax', message, start, end);

export const looksLikeJson = (source: string): boolean => /^\s*[{[]/.test(source);

interface Token {
  /** `cut-off` is where the lexer gives up on a bracket that is still open. */
  readonly type: CST.TokenType | 'cut-off' | null;
  readonly text: string;
  readonly start: number;
}

function* tokensOf(source: string): Generator<Token> {
  let [start, inScalar] = [0, false];
  for (const text of new Lexer().lex(source)) {
    const type: Token['type'] = inScalar ? 'scalar' : CST.tokenType(text);
    // These three are the lexer's own signals, and no part of the source.
    if (!inScalar && text === CST.SCALAR) inScalar = true;
    else if (type === 'flow-error-end') yield { type: 'cut-off', text: '', start };
    else if (type !== 'doc-mode') {
      yield { type, text, start };
      [start, inScalar] = [start + text.length, false];
    }
  }
  yield { type: 'cut-off', text: '', start };
}

/** The first mistake that the parser would accept silently, or report far from its cause. */
export function errorInTokens(source: string): Finding | undefined {
  const open: Token[] = [];
  const isJson = looksLikeJson(source);
  let [startsLine, count] = [true, 0];
  for (const token of tokensOf(source)) {
    const { type, text, start } = token;
    if (++count > MAX_TOKENS) return findingAt('too-large', TOO_MANY, start);
    if (type === 'flow-seq-start' || type === 'flow-map-start') open.push(token);
    if (type === 'flow-seq-end' || type === 'flow-map-end') open.pop();
    const bracket = open.at(-1);
    if (type === 'cut-off' && bracket) return neverClosed(bracket, source, start);
    const message = open.length > MAX_DEPTH ? TOO_DEEP : faultOf(token, startsLine, isJson || start === 0);
    if (message) return syntaxError(message, start, start + text.length);
    startsLine = type === 'newline' || (startsLine && type === 'space');
  }
  return undefined;
}

function faultOf({ type, text }: Token, startsLine: boolean, mayBeJson: boolean): string | undefined {
  if (type === 'tag' && !PLAIN_TAG.test(text))
    return `YAML takes a leading \`!\` for a tag, not for "not". ${QUOTE_IT}`;
  if (type === 'single-quoted-scalar' || type === 'double-quoted-scalar') {
    return text.length > 1 && text.endsWith(text.charAt(0)) ? undefined : 'This quote is never closed.';
  }
  if (type !== 'scalar') return undefined;
  if (startsLine && text.startsWith('\u00a0')) {
    return 'This line is indented with no-break spaces, as text from a web page can be. Use plain spaces.';
  }
  if (startsLine && /^[\w.:-]+:\u00a0/.test(text)) return 'A no-break space follows this key. Use a plain space.';
  if (startsLine && text.startsWith('```'))
    return 'This is a Markdown code fence. Remove it, and the one that closes it.';
  return mayBeJson && /^\/[/*]/.test(text) ? 'JSON has no comments. Remove this one, or start it with `#`.' : undefined;
}

function neverClosed({ text, start }: Token, source: string, cutAt: number): Finding {
  if (source[cutAt - 1] === '\t') return syntaxError(TAB, cutAt - 1);
  const otherwise = cutAt < source.length ? ', or a line inside it is not indented far enough' : '';
  return syntaxError(`This ${quote(text)} is never closed${otherwise}.`, start);
}
