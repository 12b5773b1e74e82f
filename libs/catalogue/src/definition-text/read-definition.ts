import { isScalar, type ParsedNode } from 'yaml';
import { isRecord, MAX_BYTES, readData, type DocumentData } from './data';
import { findingAt, type Finding, type Source } from './source';
import { parseSyntax } from './syntax';

export const TOO_LARGE = 'A definition may be at most 1 MB, and this one is larger.';

export interface DefinitionText extends Pick<DocumentData, 'warnings' | 'aliases'> {
  /** It is yet to be checked. */
  readonly definition: Readonly<Record<string, unknown>>;
  readonly root: ParsedNode;
}

/** Reads YAML or JSON whose lines end in `\n`. */
export function readDefinition(source: Source): DefinitionText | { readonly problems: readonly Finding[] } {
  if (Buffer.byteLength(source.text) > MAX_BYTES) return { problems: [findingAt('too-large', TOO_LARGE, 0, 0)] };
  const syntax = parseSyntax(source);
  if ('error' in syntax) return { problems: [syntax.error] };
  const { root } = syntax;
  const { value, problems, warnings, aliases } = readData(source, root);
  if (problems.length > 0) return { problems };

  const refuse = (code: string, message: string) => ({
    problems: [findingAt(code, message, root.range[0], root.range[isScalar(root) ? 1 : 0])],
  });
  if (!isRecord(value))
    return refuse('invalid-definition', 'A definition is a map of keys and values, such as `extends: standard`.');
  // `$schema` is for the editor. A `rules:` whose lines are all commented out is null, and means no rules.
  const definition = Object.fromEntries(
    Object.entries(value).filter(([key, field]) => key !== '$schema' && !(key === 'rules' && field === null)),
  );
  if (Buffer.byteLength(JSON.stringify(definition)) > MAX_BYTES) return refuse('too-large', TOO_LARGE);
  return { definition, root, warnings, aliases };
}
