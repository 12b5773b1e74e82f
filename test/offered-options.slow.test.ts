import { createCatalogue } from '@outflank/catalogue';
import { builtInVariants, createGame, Match, resolveVariant } from '@outflank/rules';
import { possibleOffers, taking } from '../apps/web/src/lobby/new-game/offers';
import { isGod } from '../apps/web/src/lobby/new-game/option';
import { startTestServer } from './server';

const catalogue = createCatalogue();
const builtIn = builtInVariants(catalogue);

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const check = async (variant, candidates) =>
  (await server.post('/v1/option-checks', undefined, { variant, candidates })).results;

it.each([...builtIn])('offers in %s just the values that start a game, alone and in pairs', async (name, variant) => {
  const { modules } = await server.get(`/v1/modules?gameType=${variant.resolved.gameType}`);
  const options = modules.filter(({ id }) => variant.options.includes(id));
  const { seats, position } = (await server.post('/v1/preview', undefined, { variant: name })).state;
  const offers = possibleOffers(options, { seats: Object.keys(seats), own: variant.resolved.rules, position });

  async function offeredWith(chosen) {
    const candidates = offers.map((offer) => taking(offer, chosen, options.filter(isGod)));
    const results = await check(name, candidates);
    return candidates.filter((overrides, index) => {
      const command = { type: 'CreateGame', actor: null, variant, revision: 1, overrides };
      const { ok } = createGame(command, catalogue, { seed: 1 });
      expect([overrides, results[index].ok]).toEqual([overrides, ok]);
      const starts = ok && Match.start(catalogue, variant, { overrides }).game.status === 'playing';
      expect([overrides, starts]).toEqual([overrides, ok]);
      return ok;
    });
  }

  const alone = await offeredWith({});
  expect(alone.length).toBeGreaterThan(5);
  for (const chosen of alone) await offeredWith(chosen);
});

it('keeps the size open in every built-in Reversi but the hexagon and the octagon', async () => {
  const { variants } = await server.get('/v1/variants');
  const closed = variants.filter(({ gameType, options }) => gameType === 'reversi' && !options.includes('board-size'));
  expect(closed.map(({ name }) => name).sort()).toEqual(['hexagon', 'octagon']);
});

it.each(['holes', 'fixed-squares', 'square-values', 'starting-discs'])(
  'closes the size under %s, unless the variant lists it',
  (id) => {
    const definition = { extends: 'standard', rules: { [id]: catalogue.module('reversi', id).example } };
    const optionsOf = (more) => resolveVariant(catalogue, { ...definition, ...more }, builtIn).value.options;
    expect(optionsOf({})).toEqual(['starting-player', 'start-position', 'clock']);
    expect(optionsOf({ options: ['board-size'] })).toEqual(['board-size']);
  },
);

it('binds a pool of three, and says why a candidate is refused', async () => {
  const draft = (...pool) => ({ 'god-draft': { pool } });
  await server.putVariant('three', { extends: 'santorini-gods', rules: draft('apollo', 'atlas', 'pan') });
  const candidates = [draft('zeus', 'hera'), { 'god-draft': null }, { zeus: { seat: 'blue' } }, { clock: {} }, {}];
  expect((await check('three', candidates)).map(({ problems }) => problems[0]?.code)).toEqual([
    ...Array(3).fill('option-not-allowed'),
    'invalid-parameters',
    undefined,
  ]);
});

it.each([[[null]], [Array(501).fill({})], [[{ clock: 'x'.repeat(70_000) }]]])(
  'refuses the candidates %#',
  async (candidates) => {
    const { status } = await server.call('POST', '/v1/option-checks', { body: { variant: 'standard', candidates } });
    expect(status).toBe(400);
  },
);

it('lists a clause once, though it replaces two', async () => {
  const { operations } = await server.get('/v1/variants/santorini-gods/contracts');
  const { preconditions } = operations.find(({ name }) => name === 'Build');
  expect(preconditions.filter(({ module }) => module === 'zeus')).toHaveLength(1);
});
