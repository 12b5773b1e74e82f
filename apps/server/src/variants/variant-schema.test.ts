import { createCatalogue } from '@outflank/catalogue';
import { reversiModule } from '@outflank/reversi';
import { z } from '@outflank/rules';
import { Ajv } from 'ajv';
import { publish } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';

const plugin = reversiModule({
  id: 'acme.tree',
  version: 1,
  summary: 'Has a parameter.',
  parameters: z.strictObject({ size: z.int() }),
  example: { size: 1 },
  strategy: () => ({}),
  contract: {},
});

it("is served to anyone, with the server's plugins and variants", async () => {
  const server = await startTestServer({ catalogue: createCatalogue([plugin]) });
  try {
    await publish(server, { name: 'club', extends: 'standard' });
    const schema = await server.get('/v1/variant-schema');
    expect(schema.properties.extends.examples).toContain('club');
    const served = new Ajv({ strictTypes: true, strictTuples: false }).compile(schema);
    expect([1, 'x'].map((size) => served({ extends: 'club', rules: { 'acme.tree': { size } } }))).toEqual([
      true,
      false,
    ]);
  } finally {
    await server.stop();
  }
});
