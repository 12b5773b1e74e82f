import { OutflankClient } from '@outflank/client';
import { ROOT_ADMIN_ID } from '@outflank/identity';
import { uploadsSchema } from '@outflank/archive';
import { copiesOf, until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, admin;
beforeAll(async () => {
  server = await startTestServer({ jobs: { pollMs: 20 } });
  admin = new OutflankClient({ url: server.url, token: ADMIN_TOKEN });
});
afterAll(() => server.stop());

async function imported(client, files, options?) {
  const { id } = await client.files.upload(files, options);
  await until(async () => (await admin.jobs.get(id)).status === 'done', 60_000);
  return id;
}

it('lists imports by pages, newest first, and counts the files and notes that it leaves out', async () => {
  const key = await server.key('admin');
  const files = Array.from({ length: 12 }, (_, n) => ({ name: `${n}.txt`, content: `${copiesOf(9, 1)}f5d6a1\n` }));
  const first = await imported(admin.with({ token: key.token }), files);
  await server.call('DELETE', `/v1/keys/${key.id}`, { token: ADMIN_TOKEN });
  const second = await imported(admin, files.slice(0, 1), { dryRun: true });

  const page = await admin.files.imports({ limit: 1 });
  expect(page).toMatchObject({
    imports: [{ id: second, dryRun: true, startedBy: { id: ROOT_ADMIN_ID, name: null }, fileCount: 1 }],
    keptDays: 7,
  });
  const { imports, next } = await admin.files.imports({ limit: 1, after: page.next });
  expect([imports, next]).toMatchObject([
    [{ id: first, status: 'done', startedBy: { name: key.name }, fileCount: 12, files: { length: 10 } }],
    null,
  ]);
  expect(imports[0].summary).toMatchObject({ imported: 1, rejected: { length: 10 }, unlisted: { rejected: 2 } });
  expect(await admin.files.getImport(first)).toMatchObject({
    files: files.map(({ name, content }) => ({ name, size: content.length })),
    summary: { rejected: { length: 12 }, unlisted: { rejected: 0 } },
  });
});

it('lists an import that ended before jobs were described', async () => {
  const id = await imported(admin, [{ name: 'old.txt', content: copiesOf(5, 1) }], { dryRun: true });
  const { summary } = await admin.files.getImport(id);
  const migration = new (uploadsSchema.migrations.at(1))();
  await migration.down(server.database.pool);
  expect((await admin.jobs.get(id)).result).not.toHaveProperty('namesAdded');
  await migration.up(server.database.pool);
  expect(await admin.files.getImport(id)).toMatchObject({ files: [], startedBy: null, dryRun: true, summary });
});

it('lists an import that ended before encodings were reported', async () => {
  const id = await imported(admin, [{ name: 'old.txt', content: copiesOf(5, 1) }], { dryRun: true });
  const { summary } = await admin.files.getImport(id);
  await server.database.pool.query(
    `UPDATE jobs SET result = (result::jsonb - 'encodings' #- '{unlisted,encodings}')::json WHERE id = $1`,
    [id],
  );
  expect((await admin.files.imports()).imports[0]).toMatchObject({ id, summary });
});

it('is for admins, and names an id that is unknown', async () => {
  const { token } = await server.key('analyst');
  for (const path of ['/v1/imports', '/v1/imports/nothing'])
    expect(await server.call('GET', path, { token })).toMatchObject(problem(403, 'forbidden'));
  expect(await server.call('GET', '/v1/imports/nothing', { token: ADMIN_TOKEN })).toMatchObject(
    problem(404, 'not-found'),
  );
});
