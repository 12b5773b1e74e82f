import { hash, verify } from '@node-rs/argon2';
import { invalidField } from '@outflank/identity';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;

/** For Argon2id, the library's default: 19 MiB and two passes. A hash holds its own costs, so these may rise. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Keyboards differ in how they spell one letter. */
const normalised = (password: string): string => password.normalize('NFKC');

export function requirePassword(password: string): void {
  const length = Array.from(password.normalize('NFC')).length;
  if (length < MIN_PASSWORD_LENGTH || length > MAX_PASSWORD_LENGTH)
    throw invalidField('password', `text of ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`);
}

/** Runs on Node's thread pool. Call it, and `isPassword`, only inside `PasswordQueue.run`. */
export const hashPassword = (password: string): Promise<string> => hash(normalised(password), COSTS);

/** Takes as long without a hash as with one, so that the time does not tell whether a username exists. */
export async function isPassword(password: string, passwordHash: string | undefined): Promise<boolean> {
  if (passwordHash !== undefined) return verify(passwordHash, normalised(password));
  await hashPassword(password);
  return false;
}
