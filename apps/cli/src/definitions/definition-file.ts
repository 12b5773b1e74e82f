import { createReadStream } from 'node:fs';
import { type Problem, quote } from '@outflank/rules';
import { isScalar } from 'yaml';
import { messageOf, UsageError } from '../failure';
import { cannotRead } from '../file-errors';
import { decodeText } from '../text-file';
import { isRecord, MAX_BYTES, readData } from './data';
import { follow, locate } from './locate';
import { type Finding, findingAt, Source } from './source';
import { parseSyntax } from './syntax';

const STANDARD_INPUT = '-';

/** The limit is on the text, which UTF-16 and Windows line ends can make four times as large. */
const MAX_SAVED_BYTES = 4 * MAX_BYTES + 2;
/** A check refuses more rules than this anyway. */
const MAX_DROPS = 100;
const TOO_LARGE = 'A definition may be at most 1 MB, and this one is larger.';

export interface DefinitionFile {
  readonly source: Source;
  /** Null if the file could not be understood, and `problems` then says why. Otherwise it is yet to be checked. */
  readonly definition: Readonly<Record<string, unknown>> | null;
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** Finds the place in the file that a check's problem is about. */
  locate(problem: Problem): Finding;
}

export function requireOneInput(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1) {
    throw new UsageError('Standard input can be read only once, so give "-" once.');
  }
}

export async function readDefinitionFile(path: string): Promise<DefinitionFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_SAVED_BYTES) break;
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  return parseDefinitionFile(path === STANDARD_INPUT ? '<stdin>' : path, Buffer.concat(chunks));
}

export function parseDefinitionFile(name: string, bytes: Uint8Array): DefinitionFile {
  const refuseWhole = (code: string, message: string) => refused(new Source(name, ''), [findingAt(code, message, 0)]);
  if (bytes.length > MAX_SAVED_BYTES) return refuseWhole('too-large', TOO_LARGE);
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    return refuseWhole('invalid-text', `The file cannot be read: ${messageOf(error)}.`);
  }
  return Buffer.byteLength(text) > MAX_BYTES
    ? refuseWhole('too-large', TOO_LARGE)
    : parseSource(new Source(name, text));
}

function parseSource(source: Source): DefinitionFile {
  const syntax = parseSyntax(source);
  if ('error' in syntax) return refused(source, [syntax.error]);
  const { value, problems, warnings, aliases } = readData(source, syntax.root);
  if (problems.length > 0) return refused(source, problems);

  const matchOf = (path: string) => follow(syntax.root, path, aliases);
  const find = (problem: Problem): Finding => locate(problem, source, matchOf(problem.path));
  const refuse = (code: string, path: string, message: string) => refused(source, [find({ code, path, message })]);
  if (!isRecord(value)) {
    return refuse('invalid-definition', '', 'A definition is a map of keys and values, such as `extends: standard`.');
  }
  // `$schema` is for the editor. A `rules:` whose lines are all commented out is null, and means no rules.
  const definition = Object.fromEntries(
    Object.entries(value).filter(([key, field]) => key !== '$schema' && !(key === 'rules' && field === null)),
  );
  if (Buffer.byteLength(JSON.stringify(definition)) > MAX_BYTES) return refuse('too-large', '', TOO_LARGE);
  if ('expectedRevision' in definition) {
    const message = 'There is no key `expectedRevision` in a file. Give `--expected-revision` when you publish it.';
    return refuse('unknown-key', 'expectedRevision', message);
  }

  const drops = Object.entries(isRecord(definition.rules) ? definition.rules : {})
    .slice(0, MAX_DROPS)
    .flatMap(([key, parameters]) => {
      const path = `rules.${key}`;
      const { node } = matchOf(path);
      if (parameters !== null || (isScalar(node) && node.source !== '')) return [];
      const message = `With nothing after it, ${quote(key)} is dropped. Write \`null\` if you mean that, or \`{}\` to have it.`;
      return [find({ code: 'empty-rule', path, message })];
    });
  return { source, definition, problems: [], warnings: [...warnings, ...drops], locate: find };
}

function refused(source: Source, problems: readonly Finding[]): DefinitionFile {
  const atTop = (problem: Problem): Finding => ({ ...problem, range: { start: 0, end: 0 } });
  return { source, definition: null, problems, warnings: [], locate: atTop };
}
