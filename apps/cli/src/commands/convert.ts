import { existsSync, statSync } from 'node:fs';
import { loadCatalogue } from '@outflank/catalogue';
import { findWritable, formatsOf, playRecord, writeGame } from '@outflank/records';
import type { WritableFormat } from '@outflank/records';
import { builtInVariants, type Catalogue } from '@outflank/rules';
import type { UnpackedFile } from '@outflank/unpack';
import type { Command } from 'commander';
import { encodingOption } from '../encoding-flag';
import { EXIT, UsageError } from '../failure';
import { chooseGame, entriesIn, placeOf, offlinePlayOptions, type FileEntry, type Place } from '../game-entries';
import { withFilesAt } from '../game-files';
import { writeOutput } from '../output';
import { readSettings } from '../settings/settings';
import { warn } from '../terminal';
import { wholeNumber } from '../whole-number';

interface ConvertFlags {
  readonly to: string;
  readonly out?: string;
  readonly game?: number;
  readonly encoding?: string;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a file or archive of games, whose format is found from its content; - is standard input')
    .requiredOption('--to <format>', 'pgn, ggf, sgf, transcript, save, position, obf or json')
    .option('--out <file>', 'write to this file, and not to standard output')
    .option('--game <n>', 'convert only this game of the file, counting from 1', wholeNumber(1))
    .addOption(encodingOption())
    .action(convert);
}

async function convert(path: string, { to, out, game, encoding }: ConvertFlags): Promise<void> {
  const catalogue = await loadCatalogue(readSettings({}).plugins);
  const format = findWritable(to, catalogue);
  if (typeof format === 'string') throw new UsageError(format);
  // The games that were rejected or left out would be lost.
  if (out !== undefined && isSameFile(path, out))
    throw new UsageError(`${out} is the file to convert. Give --out another.`);

  const write = (files: readonly UnpackedFile[], name: string) => {
    const all = entriesIn(files, formatsOf(catalogue), encoding);
    const entries = game === undefined && format.writer.holdsMany ? all : chooseGame(all, game);
    if (typeof entries !== 'string') return writeOutput(converted(entries, name, format, catalogue), out);
    const why = game === undefined ? `The format ${format.id} holds one game. ` : '';
    throw new Error(`Cannot convert ${name}. ${why}${entries}`);
  };
  await withFilesAt(path, write, encoding);
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : undefined));
  return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
}

/** The text of each game that can be written. Every other entry is reported as it comes. */
function* converted(
  entries: Iterable<FileEntry>,
  name: string,
  to: WritableFormat,
  catalogue: Catalogue,
): Iterable<string> {
  const variants = [...builtInVariants(catalogue).values()];
  const report = (level: 'error' | 'warning', at: Place & { file?: string }, message: string): void => {
    warn(`${level}: ${[at.file ?? name, ...placeOf(at)].join(', ')}: ${message}`);
    if (level === 'error') process.exitCode = EXIT.failed;
  };
  let isEmpty = true;
  for (const entry of entries) {
    if (entry.kind !== 'warning') isEmpty = false;
    if (entry.kind === 'companion') report('error', {}, 'The file holds names, and no games. Convert one beside it.');
    else if (entry.kind !== 'game') report(entry.kind === 'warning' ? 'warning' : 'error', entry, entry.message);
    if (entry.kind !== 'game') continue;

    const outcome = playRecord(entry.record, offlinePlayOptions(catalogue, variants, entry.format));
    if (!outcome.ok) {
      report('error', { ...entry, ply: outcome.ply }, outcome.message);
      continue;
    }
    if (outcome.warning !== null) report('warning', entry, outcome.warning);
    const written = writeGame(outcome.played, to.id, catalogue);
    if (written.ok) yield written.text;
    else report('error', entry, written.message);
  }
  if (isEmpty) report('error', {}, 'The file holds no games.');
}
