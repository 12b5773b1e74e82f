import { isScalar, parseAllDocuments, parseDocument, visit, type Document } from 'yaml';

/** As the server reads a text: a key stays as it was written, and a `%YAML` directive changes nothing. */
const OPTIONS = {
  schema: 'core',
  merge: true,
  stringKeys: true,
  keepSourceTokens: true,
  prettyErrors: false,
  logLevel: 'error',
} as const;

/** A `---` before or after the definition makes an empty document, which does not count. */
export function readDocument(text: string): Document.Parsed {
  const [only, second] = parseAllDocuments(text, OPTIONS).filter(
    ({ contents, errors }) => errors.length > 0 || (contents && !(isScalar(contents) && !contents.source)),
  );
  return only && !second ? only : parseDocument(text, OPTIONS);
}

/** The library's own limit counts each use of an anchor, and its default refuses texts that the server takes. */
export const TO_JS = { maxAliasCount: 10_000 };

/** By way of JSON, as the server will get it. That also refuses an anchor that holds itself. */
export const valueOf = (document: Document): unknown => JSON.parse(JSON.stringify(document.toJS(TO_JS) ?? {}));

/** YAML reads `!isCorner && isEdge` as `isEdge`, and at most warns. */
export function droppedTags(document: Document): { pos: [number, number]; message: string }[] {
  const places = document.warnings.flatMap(({ code, pos }) => (code === 'TAG_RESOLVE_FAILED' ? [pos] : []));
  visit(document, {
    Scalar(_, { tag, range }) {
      if (tag === '!' && range) places.push([range[0], range[1]]);
    },
  });
  const message = 'YAML takes a leading `!` for a tag, and drops it. Put the whole expression in single quotes.';
  return places.map((pos) => ({ pos, message }));
}
