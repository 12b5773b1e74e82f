export const ROLE_PREFIX = 'outflank_analyst_';

/** An SQL expression for the analyst role's name. Roles belong to the cluster, so each database derives its own. */
export const ROLE = `('${ROLE_PREFIX}' || left(encode(sha256(convert_to(current_database(), 'UTF8')), 'hex'), 12))`;

export interface Login {
  readonly role: string;
  readonly password: string;
  readonly database: string;
}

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
