import { standInGameType } from '@outflank/board-game';
import { createCatalogue } from '@outflank/catalogue';
import { eventsOfAll } from '@outflank/rules';
import { tournamentEvents } from '@outflank/tournaments';
import { Projections } from '@outflank/event-store';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { STATUS_BY_CODE } from './error-codes';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const document = () => server.get('/openapi.json');
const operations = async () => Object.values((await document()).paths).flatMap((path) => Object.values(path));

it('gives every operation its own id, a summary, a described success and the problem schema', async () => {
  const all = await operations();
  expect(new Set(all.map(({ operationId }) => operationId)).size).toBe(all.length);
  const incomplete = all.filter(({ summary, responses }) => {
    const success = responses[101] ?? responses[204] ?? (responses[200] ?? responses[201] ?? responses[202])?.content;
    return !summary || !success || !responses.default.content['application/problem+json'];
  });
  expect(incomplete).toEqual([]);
});

it('keeps the operation ids that generated clients use', async () => {
  const ids = `registerPlayer searchPlayers getMe getPlayer replaceMyToken replacePlayerToken
    createKey listKeys revokeKey readEvents checkLive checkReady eraseMe erasePlayer
    createGame joinGame playMove passTurn resignGame leaveGame listGames getGame getGameEvents getGameRules followGame
    preview listVariants getVariant getVariantHistory getContracts listModules
    checkVariant publishVariant retireVariant restoreVariant getVariantSchema`.split(/\s+/);
  expect((await operations()).map(({ operationId }) => operationId)).toEqual(expect.arrayContaining(ids));
});

it('holds every schema that it refers to', async () => {
  const api = await document();
  const names = [...JSON.stringify(api).matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
  expect(names).toContain('EventDto');
  expect(names.filter((name) => !api.components.schemas[name])).toEqual([]);
});

it('describes roles, limits and every error code', async () => {
  const { paths, components } = await document();
  const { get: readEvents } = paths['/v1/events'];
  expect(readEvents).toMatchObject({ security: [{ bearer: [] }], 'x-roles': ['analyst', 'admin'] });
  expect(paths['/v1/players'].post.security).toBeUndefined();
  expect(readEvents.parameters.find(({ name }) => name === 'limit')).toMatchObject({
    required: false,
    schema: { type: 'integer', minimum: 1, maximum: 1000 },
  });
  expect(components.schemas.RegisterPlayerDto).toMatchObject({
    required: ['name'],
    additionalProperties: false,
    properties: { name: { type: 'string', maxLength: 80 } },
  });
  expect(components.schemas.ProblemDto.properties.code.anyOf[0].enum).toEqual([...STATUS_BY_CODE.keys()]);
});

it('describes every event type, with its data', async () => {
  const { schemas } = (await document()).components;
  const types = Object.keys(schemas.KnownEvent.discriminator.mapping);
  expect(types).toEqual([
    ...Object.keys(eventsOfAll([...createCatalogue().gameTypes, standInGameType('any', 1)])),
    'VariantPublished',
    'VariantRetired',
    'VariantRestored',
    ...Object.keys(tournamentEvents),
  ]);
  expect(schemas.DiscPlacedData).toMatchObject({
    required: ['ply', 'seat', 'next', 'square', 'flipped'],
    properties: { next: { type: 'string', nullable: true } },
  });
  expect(schemas.DiscPlacedData.additionalProperties).not.toBe(false);
});

it('describes exactly the fields that answers have', async () => {
  const { schemas } = (await document()).components;
  const { token } = await server.player();
  const { state, events } = await server.post('/v1/games', token, { seat: 'black' });
  await server.app.get(Projections).catchUp('lobby');
  const preview = await server.post('/v1/preview');
  const { rated, tournament, ...always } = state;
  expect(Object.keys(schemas.GameStateDto.properties)).toEqual(expect.arrayContaining(['rated', 'tournament']));
  expect([rated, tournament]).toEqual([false, null]);
  const answers = {
    GameStateDto: always,
    EventDto: events[0],
    GameRulesDto: await server.get(`/v1/games/${state.id}/rules`),
    GameSummaryDto: (await server.get('/v1/games')).games[0],
    PreviewDto: preview,
    PreviewEventDto: preview.events[0],
    VariantDto: await server.get('/v1/variants/standard'),
    VariantSummaryDto: (await server.get('/v1/variants')).variants[0],
    PublishedDto: (await server.putVariant('club', { extends: 'mini' })).body,
    CheckReportDto: await server.post('/v1/variant-checks', ADMIN_TOKEN, { definition: {} }),
    ChangeDto: (await server.get('/v1/variants/club/history')).changes[0],
    ModuleDto: (await server.get('/v1/modules')).modules[0],
  };
  for (const [name, answer] of Object.entries(answers)) {
    expect([name, Object.keys(answer).sort()]).toEqual([name, schemas[name].required.toSorted()]);
  }
  expect(schemas.CreateGameDto.required).toBeUndefined();
  expect(schemas.CreateGameDto.properties.rules.type).toBe('object');
});

it('serves a page to browse it, with all its scripts and none inline', async () => {
  const page = await server.call('GET', '/docs');
  const scripts = [...page.text.matchAll(/<script(?: src=["'](.*?)["'])?/g)].map(([, source]) => source);
  expect(scripts.length).toBeGreaterThan(0);
  for (const source of scripts) {
    const { headers } = await server.call('GET', new URL(source, `${server.url}/docs`).pathname);
    expect(headers['content-type']).toContain('javascript');
  }
});
