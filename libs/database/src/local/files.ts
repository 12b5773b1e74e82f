import * as fs from 'node:fs';
import { dirname } from 'node:path';

/** A small text file without the space around it, or '' if there is none. */
export function readText(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8').trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
}

/** Writes a line that only this user can read. After a power cut the file is whole, or as it was. */
export function writePrivately(file: string, line: string): void {
  const draft = `${file}.new`;
  fs.rmSync(draft, { force: true });
  fs.writeFileSync(draft, `${line}\n`, { mode: 0o600, flag: 'wx', flush: true });
  renameDurably(draft, file);
}

export function renameDurably(from: string, to: string): void {
  fs.renameSync(from, to);
  const folder = fs.openSync(dirname(to), 'r');
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}
