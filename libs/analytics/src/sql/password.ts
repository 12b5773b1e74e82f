import { createHash, createHmac, pbkdf2, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { escapeIdentifier, escapeLiteral } from 'pg';

/** Gives the statement that sets a role's password to the one in `analyst_login`. It never contains that password. */
export type SetPassword = (role: string, password: string) => string | Promise<string>;

const ITERATIONS = 4096;

/** Sends what Postgres stores for a password (RFC 5803), so that not even an extension that audits sees it. */
export const setVerifier: SetPassword = async (role, password) => {
  const salt = randomBytes(16);
  const salted = await promisify(pbkdf2)(password, salt, ITERATIONS, 32, 'sha256');
  const key = (name: string): Buffer => createHmac('sha256', salted).update(name).digest();
  const stored = createHash('sha256').update(key('Client Key')).digest('base64');
  const verifier = `SCRAM-SHA-256$${ITERATIONS}:${salt.toString('base64')}$${stored}:${key('Server Key').toString('base64')}`;
  return `ALTER ROLE ${escapeIdentifier(role)} PASSWORD ${escapeLiteral(verifier)}`;
};

/** Postgres builds the statement itself. A failure is raised anew, since its context would quote that statement. */
export const setPlainPassword: SetPassword = (role) => `
  DO $$ DECLARE secret text := (SELECT password FROM analyst_login); BEGIN
    EXECUTE format('ALTER ROLE %I PASSWORD %L', ${escapeLiteral(role)}, secret);
  EXCEPTION WHEN OTHERS OR query_canceled THEN
    RAISE USING ERRCODE = SQLSTATE, MESSAGE = replace(SQLERRM, secret, '(password)');
  END $$`;

/** Neon takes only plain passwords, and says so with an internal error at the commit. A lost race has that code too. */
export function isVerifierRefused(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'XX000' && !message.startsWith('tuple concurrently');
}

/** An error with only the code and the message, less any password that the host has quoted in it. */
export function withoutPassword(error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  return Object.assign(new Error(message.replace(/[0-9a-f]{64}/g, '(password)')), { code });
}
