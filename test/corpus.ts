import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.OUTFLANK_CORPUS;

/** A path in the folder of other people's games, which the project does not ship. */
export function corpusPath(...steps: string[]): string {
  const path = join(folder ?? '', ...steps);
  if (!folder || !existsSync(path)) throw new Error(`OUTFLANK_CORPUS must name a folder that holds ${join(...steps)}.`);
  return path;
}

const [HEADER, RECORD, SCORE, MOVES] = [16, 68, 6, 8];

/** The games of a WTHOR file: Black's recorded score, and the moves without their passes. */
export function readWthor(path: string): { blackScore: number; moves: string[] }[] {
  const bytes = readFileSync(path);
  return Array.from({ length: bytes.readUInt32LE(4) }, (_, index) => {
    const record = bytes.subarray(HEADER + index * RECORD, HEADER + (index + 1) * RECORD);
    const codes = [...record.subarray(MOVES)].filter((code) => code !== 0);
    return {
      blackScore: record[SCORE],
      moves: codes.map((code) => `${' abcdefgh'[code % 10]}${Math.floor(code / 10)}`),
    };
  });
}
