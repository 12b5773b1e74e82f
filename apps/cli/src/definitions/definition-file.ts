import { createReadStream } from 'node:fs';
import { DEFINITION_TOO_LARGE, MAX_DEFINITION_BYTES, readDefinition } from '@outflank/catalogue';
import { type Finding, findingAt, isRecord, Source } from '@outflank/catalogue';
import { type Problem, quote } from '@outflank/rules';
import { isScalar } from 'yaml';
import { messageOf, UsageError } from '../failure';
import { cannotRead } from '../file-errors';
import { decodeText } from '../text-file';
import { follow, locate } from './locate';

const STANDARD_INPUT = '-';

/** The limit is on the text, which UTF-16 and Windows line ends can make four times as large. */
const MAX_SAVED_BYTES = 4 * MAX_DEFINITION_BYTES + 2;
/** A check refuses more rules than this anyway. */
const MAX_DROPS = 100;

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
  if (bytes.length > MAX_SAVED_BYTES) return refuseWhole('too-large', DEFINITION_TOO_LARGE);
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    return refuseWhole('invalid-text', `The file cannot be read: ${messageOf(error)}.`);
  }
  return Buffer.byteLength(text) > MAX_DEFINITION_BYTES
    ? refuseWhole('too-large', DEFINITION_TOO_LARGE)
    : parseSource(new Source(name, text));
}

function parseSource(source: Source): DefinitionFile {
  const read = readDefinition(source);
  if ('problems' in read) return refused(source, read.problems);
  const { definition, root, warnings, aliases } = read;

  const matchOf = (path: string) => follow(root, path, aliases);
  const find = (problem: Problem): Finding => locate(problem, source, matchOf(problem.path));
  const refuse = (path: string, message: string) => refused(source, [find({ code: 'unknown-key', path, message })]);
  if ('expectedRevision' in definition) {
    const message = 'There is no key `expectedRevision` in a file. Give `--expected-revision` when you publish it.';
    return refuse('expectedRevision', message);
  }
  if ('source' in definition) return refuse('source', 'There is no key `source` in a file. Make it a comment.');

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
