import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileInMemory, readGames } from '@outflank/records';
import { wthor } from '../libs/reversi/src/formats/wthor';

const folder = process.env.OUTFLANK_CORPUS;

/** Whether the tests that store real games take all of them, and not a sample. */
export const IS_THOROUGH = Boolean(process.env.OUTFLANK_CORPUS_THOROUGH);

/** A path in the folder of other people's games, which the project does not ship. */
export function corpusPath(...steps: string[]): string {
  const path = join(folder ?? '', ...steps);
  if (!folder || !existsSync(path)) throw new Error(`OUTFLANK_CORPUS must name a folder that holds ${join(...steps)}.`);
  return path;
}

/** The games of a WTHOR file: Black's recorded score, and the moves without their passes. */
export function readWthor(path: string): { blackScore: number; moves: string[] }[] {
  return [...readGames(fileInMemory(basename(path), readFileSync(path)), [wthor])].flatMap((entry) => {
    if (entry.kind === 'fault' || entry.kind === 'unknown') throw new Error(`${path}: ${entry.message}`);
    if (entry.kind !== 'game' || entry.record.kind !== 'moves') return [];
    return [{ blackScore: entry.record.result.score.black, moves: [...entry.record.moves] }];
  });
}
