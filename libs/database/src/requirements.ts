export const OLDEST_POSTGRES = 15;

export interface ServerFacts {
  major: number;
  encoding: string;
}

export function checkServer({ major, encoding }: ServerFacts): void {
  if (major < OLDEST_POSTGRES) {
    throw new Error(`Outflank needs Postgres ${OLDEST_POSTGRES} or newer, and this server is Postgres ${major}.`);
  }
  if (encoding !== 'UTF8') {
    throw new Error(
      `Outflank needs a UTF8 database, and this one is ${encoding}. ` +
        "Make one with: CREATE DATABASE outflank ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0",
    );
  }
}
