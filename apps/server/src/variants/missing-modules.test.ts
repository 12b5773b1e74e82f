import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { publish } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

const folder = pluginFolder();
const withVersion = (version) =>
  loadCatalogue([save(folder, `${version}.cjs`, pluginSource(moduleSource('acme.a', `version: ${version}`)))]);
const LACK = [{ id: 'acme.a', version: 1 }];
const WHOLE = { playable: true, missing: [], missingOptions: [] };

let server;
beforeAll(async () => {
  server = await startTestServer({ catalogue: await withVersion(1) });
  await publish(server, { name: 'needs', extends: 'standard', rules: { 'acme.a': {} } });
  await publish(server, { name: 'offers', extends: 'standard', options: ['acme.a', 'clock'] });
  await publish(server, { name: 'old', extends: 'needs' });
  await server.post('/v1/variants/old/retire', ADMIN_TOKEN);
});
afterAll(() => server.stop());

it('gives a variant as playable while its modules are loaded, unless it is retired', async () => {
  expect(await server.get('/v1/variants/needs')).toMatchObject(WHOLE);
  expect(await server.get('/v1/variants/old')).toMatchObject({ ...WHOLE, playable: false });
});

it.each([
  ['is gone', async () => createCatalogue()],
  ['has only another version', () => withVersion(2)],
])('says what is missing where the plugin %s', async (_how, load) => {
  const node = await server.startNode({ catalogue: await load() });
  const { variants } = await node.get('/v1/variants');
  for (const [name, status] of [
    ['needs', { playable: false, missing: LACK }],
    ['offers', { ...WHOLE, missingOptions: LACK }],
    ['standard', WHOLE],
  ]) {
    expect(variants.find((each) => each.name === name)).toMatchObject(status);
    expect(await node.get(`/v1/variants/${name}`)).toMatchObject(status);
    expect((await node.get(`/v1/variants/${name}/history`)).revisions).toMatchObject([status]);
  }
  expect(node.logs).toEqual([
    expect.stringContaining('`needs` cannot be played without version 1 of `acme.a`'),
    expect.stringContaining('`offers` cannot offer all its options without version 1 of `acme.a`'),
  ]);
});
