import { query } from '../../../test/database';
import { createHostedDatabase } from '../../../test/hosted-database';
import { Database } from '.';

class Notes1700000000001 {
  up = (runner) => runner.query('CREATE TABLE notes (); CREATE SCHEMA reports');
}
const migrate = async (url) =>
  (await Database.open({ url, schemas: [{ entities: [], migrations: [Notes1700000000001] }] })).close();

let hosted;
beforeEach(async () => void (hosted = await createHostedDatabase()));
afterEach(() => hosted.drop());

it.each([
  ['permission denied for schema public', 'SELECT'],
  ['no schema has been selected', 'REVOKE ALL ON SCHEMA public FROM PUBLIC'],
  ['permission denied for database', 'GRANT ALL ON SCHEMA public TO PUBLIC'],
])('gives a remedy that works for "%s"', async (reason, setUp) => {
  await query(hosted.owner.url, setUp);
  const { message } = await migrate(hosted.other.url).catch((error) => error);
  expect(message).toContain(reason);

  await query(hosted.owner.url, message.split('run: ')[1]);
  await migrate(hosted.other.url);
});

it.each(['SELECT', 'GRANT ALL ON SCHEMA public TO PUBLIC'])(
  'names the role that owns the tables, after %s',
  async (setUp) => {
    await query(hosted.owner.url, setUp);
    await migrate(hosted.owner.url);
    await expect(migrate(hosted.other.url)).rejects.toThrow(`Outflank's tables belong to ${hosted.owner.name}`);
  },
);
