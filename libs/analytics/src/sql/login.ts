import { createHash, createHmac, pbkdf2, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';

/** An SQL expression for the analyst role's name. Roles belong to the cluster, so each database derives its own. */
export const ROLE = `('outflank_analyst_' || left(encode(sha256(convert_to(current_database(), 'UTF8')), 'hex'), 12))`;

export interface Login {
  readonly role: string;
  readonly password: string;
  readonly database: string;
}

const ITERATIONS = 4096;
const OWNERS_PARAMETER = /^(user|password|passfile|sslpassword)=/;
// Not `URL`, which refuses the hostless form that a Unix socket takes.
const PARTS = /^(?:[a-z]+:\/\/(?:[^/?]*@)?([^/?]*))?\/?([^?]*)\??(.*)$/s;

/** The owner's URL, with the analyst role's name and password instead. */
export function urlFor({ role, password, database }: Login, ownersUrl: string): string {
  const [, host = '', path = '', query = ''] = PARTS.exec(ownersUrl) ?? [];
  const kept = query.split('&').filter((parameter) => parameter !== '' && !OWNERS_PARAMETER.test(parameter));
  // With no path, the database would be named after the user.
  const name = path === '' ? encodeURIComponent(database) : path;
  return `postgres://${role}:${password}@${host}/${name}${kept.length > 0 ? '?' : ''}${kept.join('&')}`;
}

/** What Postgres stores for a password (RFC 5803). Sent in its place, it keeps the password out of the server's log. */
export async function scramVerifier(password: string): Promise<string> {
  const salt = randomBytes(16);
  const salted = await promisify(pbkdf2)(password, salt, ITERATIONS, 32, 'sha256');
  const key = (name: string): Buffer => createHmac('sha256', salted).update(name).digest();
  const stored = createHash('sha256').update(key('Client Key')).digest('base64');
  return `SCRAM-SHA-256$${ITERATIONS}:${salt.toString('base64')}$${stored}:${key('Server Key').toString('base64')}`;
}
