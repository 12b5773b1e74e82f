import { quote } from '@outflank/rules';
import { isScalar, parseAllDocuments, type ParsedNode, type YAMLError } from 'yaml';
import type { Finding, Source } from './source';
import { looksLikeJson, QUOTE_IT, syntaxError, errorInTokens, TAB, TOO_DEEP } from './tokens';

/**
 * The one document of a file. JSON is YAML too, so one parser reads both and gives the position of every node.
 * Only the first error is given, since the parser's later errors mostly follow from it.
 */
export function parseSyntax(source: Source): { root: ParsedNode } | { error: Finding } {
  const early = errorInTokens(source.text);
  if (early) return { error: early };

  // Ignores a `%YAML` directive: under 1.1, `no` is false and a row such as `.__.` is a number.
  const documents = parseAllDocuments(source.text, { schema: 'core', uniqueKeys: false, prettyErrors: false });
  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  const errors = documents
    .filter(({ range }) => !second || range[0] < second.range[0])
    .flatMap((document) => document.errors);
  const [error] = errors.sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) return { error: explain(error, source) };
  if (!first?.contents)
    return { error: syntaxError('The file holds no definition. Start with `extends: standard`.', 0) };
  if (!second) return { root: first.contents };
  const message =
    'A second document starts here, after `---` or `...` on a line of its own. Keep one variant to a file.';
  return { error: syntaxError(message, second.range[0]) };
}

function explain({ code, message, pos }: YAMLError, source: Source): Finding {
  const { text } = source;
  // The end of the file is often a blank line.
  const start = Math.min(pos[0], text.trimEnd().length);
  const line = source.lineAround(start);
  const written = text.slice(line.start, line.end);

  const isJson = looksLikeJson(text);
  const tab = /^ *\t/.exec(written)?.[0].length;
  if (code === 'TAB_AS_INDENT' || (tab !== undefined && !isJson)) {
    return syntaxError(TAB, tab ? line.start + tab - 1 : start);
  }
  if (code === 'RESOURCE_EXHAUSTION') return syntaxError(TOO_DEEP, start);

  const rest = text.slice(start, line.end);
  if (!isJson && (code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'BLOCK_IN_FLOW')) {
    if (rest.includes(':'))
      return syntaxError(`YAML takes the \`: \` in ${quote(rest)} for a new key. ${QUOTE_IT}`, start, line.end);
    return syntaxError('The next line is indented further than this key, which already has a value.', start, line.end);
  }
  const sentence = `This is not valid ${isJson ? 'JSON' : 'YAML'}: ${message.slice(0, 200).replace(/\.?$/, '.')}`;
  if (isJson) return syntaxError(sentence, start, pos[1]);
  if (/^\s*[\w.-]+:[^\s:]*$/.test(written))
    return syntaxError(`${sentence} A key's colon needs a space after it.`, start, pos[1]);
  const inValue = /:\s/.test(text.slice(line.start, start)) && code !== 'BAD_INDENT' && code !== 'MISSING_CHAR';
  return syntaxError(
    inValue ? `${sentence} If the value is an expression or other text, put all of it in quotes.` : sentence,
    start,
    pos[1],
  );
}
