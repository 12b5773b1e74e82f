import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { cannotWrite } from '../file-errors';
import { decodeText } from '../text-file';

/** Replaces a file atomically, so that a crash or another terminal never sees half of one. */
export function writeAtomically(path: string, text: string, mode = 0o666): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: mode === 0o600 ? 0o700 : 0o777 });
    try {
      writeFileSync(draft, text, { mode, flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export const writePrivate = (path: string, value: unknown): void =>
  writeAtomically(path, `${JSON.stringify(value)}\n`, 0o600);

/** Undefined for a file that is missing, or is not what the client wrote. */
export function readPrivate<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(decodeText(readFileSync(path))));
  } catch {
    return undefined;
  }
}
