import { createReadStream, existsSync, statSync } from 'node:fs';
import { loadCatalogue } from '@outflank/catalogue';
import { findWritable, formatsOf, playRecord, readGames, writeGame } from '@outflank/records';
import type { Entry, GameFile, WritableFormat } from '@outflank/records';
import { builtInVariants, type Catalogue } from '@outflank/rules';
import type { Command } from 'commander';
import { EXIT, UsageError } from '../failure';
import { chooseGame, placeOf, offlinePlayOptions } from '../game-entries';
import { fileOnDisk, copyToTempFile } from '../game-files';
import { writeOutput } from '../output';
import { readSettings } from '../settings/settings';
import { warn } from '../terminal';
import { wholeNumber } from '../whole-number';

interface ConvertFlags {
  readonly to: string;
  readonly out?: string;
  readonly game?: number;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a file of games, whose format is found from its content; - is standard input')
    .requiredOption('--to <format>', 'pgn, ggf, sgf, transcript, save, position, obf or json')
    .option('--out <file>', 'write to this file, and not to standard output')
    .option('--game <n>', 'convert only this game of the file, counting from 1', wholeNumber(1))
    .action(convert);
}

async function convert(path: string, { to, out, game }: ConvertFlags): Promise<void> {
  const catalogue = await loadCatalogue(readSettings({}).plugins);
  const format = findWritable(to, catalogue);
  if (typeof format === 'string') throw new UsageError(format);
  // The games that were rejected or left out would be lost.
  if (out !== undefined && isSameFile(path, out))
    throw new UsageError(`${out} is the file to convert. Give --out another.`);

  const input = await open(path);
  try {
    const { file } = input;
    const all = readGames(file, formatsOf(catalogue));
    const entries = game === undefined && format.writer.holdsMany ? all : singleGame(all, game, format);
    await writeOutput(converted(entries, file, format, catalogue), out);
  } finally {
    input.remove();
  }

  function singleGame(entries: Iterable<Entry>, number: number | undefined, { id }: WritableFormat): Entry[] {
    const chosen = chooseGame(entries, number);
    if (typeof chosen !== 'string') return chosen;
    const why = number === undefined ? `The format ${id} holds one game. ` : '';
    throw new Error(`Cannot convert ${input.file.name}. ${why}${chosen}`);
  }
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : undefined));
  return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
}

async function open(path: string): Promise<{ file: GameFile; remove(): void }> {
  if (path === '-' || path === '/dev/stdin') return copyToTempFile(process.stdin);
  if (existsSync(path) && statSync(path).isFIFO()) return copyToTempFile(createReadStream(path), path);
  return { file: fileOnDisk(path), remove: () => undefined };
}

/** The text of each game that can be written. Every other entry is reported as it comes. */
function* converted(
  entries: Iterable<Entry>,
  file: GameFile,
  to: WritableFormat,
  catalogue: Catalogue,
): Iterable<string> {
  const variants = [...builtInVariants(catalogue).values()];
  const report = (level: 'error' | 'warning', at: object, message: string): void => {
    warn(`${level}: ${[file.name, ...placeOf(at)].join(', ')}: ${message}`);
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
