import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf } from '../failure';
import { readTextFile } from '../text-file';
import { ADMIN_TOKEN } from './settings';

export function adminTokenFile(dataDir: string): string {
  return join(dataDir, 'admin-token');
}

export function readAdminToken(dataDir: string): string | undefined {
  const file = adminTokenFile(dataDir);
  if (!existsSync(file)) return undefined;
  const token = ADMIN_TOKEN.schema.safeParse(readTextFile(file).trim());
  if (token.success) return token.data;
  throw new Error(`${file} must hold ${ADMIN_TOKEN.expected}. Delete it, and the next start makes a new token.`);
}

/** The token kept in the data directory, made now if there is none. */
export function ensureAdminToken(dataDir: string): { token: string; isNew: boolean } {
  const kept = readAdminToken(dataDir);
  if (kept !== undefined) return { token: kept, isNew: false };

  const token = randomBytes(32).toString('base64url');
  const file = adminTokenFile(dataDir);
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(draft, `${token}\n`, { mode: 0o600, flush: true });
    // Creating a hard link is atomic and never overwrites, so servers that start together agree on one token.
    linkSync(draft, file);
    return { token, isNew: true };
  } catch (error) {
    const winner = codeOf(error) === 'EEXIST' ? readAdminToken(dataDir) : undefined;
    if (winner !== undefined) return { token: winner, isNew: false };
    const advice = 'Choose another folder with --data-dir, or set OUTFLANK_ADMIN_TOKEN.';
    throw new Error(`Cannot keep the admin token in ${dataDir} (${codeOf(error) ?? messageOf(error)}). ${advice}`, {
      cause: error,
    });
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
