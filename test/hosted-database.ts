import { randomBytes } from 'node:crypto';
import { createEmptyDatabase, query } from './database';

export interface Role {
  name: string;
  url: string;
}

export interface HostedDatabase {
  /** A superuser's. */
  url: string;
  /** Owns the database, and has CREATEROLE. */
  owner: Role;
  /** Has no rights of its own. */
  other: Role;
  drop: () => Promise<void>;
}

/** An empty database as a host provides one: its owner is no superuser, and there are other roles. */
export async function createHostedDatabase(): Promise<HostedDatabase> {
  const { url, drop } = await createEmptyDatabase();
  const role = (kind: string): Role => {
    const name = `${kind} ${randomBytes(6).toString('hex')}`;
    return { name: `"${name}"`, url: Object.assign(new URL(url), { username: name, password: 'secret' }).href };
  };
  const [owner, other] = [role('Owner'), role('Other')];
  await query(
    url,
    `CREATE ROLE ${owner.name} LOGIN CREATEROLE PASSWORD 'secret'; CREATE ROLE ${other.name} LOGIN PASSWORD 'secret';
     ALTER DATABASE ${new URL(url).pathname.slice(1)} OWNER TO ${owner.name}`,
  );
  return { url, owner, other, drop };
}
