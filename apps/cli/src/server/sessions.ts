import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { type OutflankClient, OutflankError, type Schemas } from '@outflank/client';
import { z } from 'zod';
import { readPrivate, writeAtomically } from '../play/private-file';

export type SignedInPlayer = Schemas['OwnPlayerDto'] & { readonly token: string };

const keptToken = z.object({ token: z.string().regex(/^[!-~]+$/) });

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof OutflankError && error.status === status;

/** Named by a hash, since an address or a name may not be safe in a path. */
export const fileFor = (folder: string, key: readonly string[]): string =>
  join(folder, `${createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 32)}.json`);

/** Call it before asking for a token: writing to the folder proves that the token can be saved. */
export const prepareTokenFolder = (folder: string): void => writeAtomically(join(folder, '.gitignore'), '*\n', 0o600);

/** Undefined also once the session has been ended, the player erased or the database replaced. */
export async function keptPlayer(client: OutflankClient, file: string): Promise<SignedInPlayer | undefined> {
  const { token } = readPrivate(file, keptToken) ?? {};
  if (token === undefined) return undefined;
  try {
    return { ...(await client.with({ token }).players.me()), token };
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    throw error;
  }
}

/** Undefined if the username or the password is wrong. */
export async function signIn(client: OutflankClient, login: Schemas['SignInDto']): Promise<SignedInPlayer | undefined> {
  try {
    const { token, player } = await client.accounts.signIn(login);
    return { ...player, token };
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    throw error;
  }
}
