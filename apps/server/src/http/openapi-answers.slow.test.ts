import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { until, WIPE_OUT } from '../../../../test/games';
import { FILES, folderOf } from '../../../../test/released/releases';
import { newMembers, playRated } from '../../../../libs/ratings/test/rated-games';
import { ADMIN_TOKEN, startNode } from '../../../../test/server';
import { openSocket } from '../../../../test/socket';
import { schemas } from '..';

const SANTORINI = { variant: 'santorini' };
const TINY = { extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 } } };

let empty, server, api, ajv;
beforeAll(async () => {
  // A release's backup has a game for each module, and so nearly every kind of event and position.
  empty = await createEmptyDatabase();
  await restoreInto(empty.url, readFileSync(join(folderOf('0.1.0'), FILES.backup)));
  const database = await Database.open({ url: empty.url, schemas });
  server = await startNode(database, { jobs: { pollMs: 20 }, games: { claimMs: 0 } });
  api = await server.get('/openapi.json');
  const keywords = [...Object.keys(api), 'example', 'discriminator'];
  ajv = addFormats(new Ajv({ strict: true, keywords, inlineRefs: false, code: { optimize: false } }));
  ajv.addSchema(api, 'api');
});
afterAll(async () => {
  await server?.close();
  await empty.drop();
});

const validatorAt = (...keys: string[]) =>
  ajv.getSchema(`api#/${keys.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/')}`);

const answered = new Set<string>();
const faults = new Set<string>();

/** Sends a request, such as `GET /v1/games`, and notes where its answer departs from the document. */
async function ask(request: string, { token = ADMIN_TOKEN, refused = false, ...options } = {}) {
  const [verb, address] = request.split(' ');
  const [method, [path]] = [verb.toLowerCase(), address.split('?')];
  const fits = (each) => api.paths[each][method] && new RegExp(`^${each.replace(/{\w+}/g, '[^/]+')}$`).test(path);
  // "me" sorts before "{id}".
  const route = Object.keys(api.paths).sort().find(fits);
  const { operationId, responses } = api.paths[route][method];
  const { status, headers, body, text } = await server.call(verb, address, { token, ...options });
  if (status >= 400 !== refused) throw new Error(`${request} answered ${status}: ${text}`);
  if (!refused) answered.add(operationId);

  const key = refused && !responses[status] ? 'default' : String(status);
  const sent = headers['content-type'];
  const type = Object.keys(responses[key]?.content ?? {}).find((each) => each === '*/*' || sent.startsWith(each));
  if (!responses[key] || (sent && !type)) faults.add(`${operationId}: ${status} ${sent} is not described`);
  if (!type) return body;
  try {
    const validate = validatorAt('paths', route, method, 'responses', key, 'content', type, 'schema');
    if (!validate(type.endsWith('json') && body ? body : text))
      faults.add(`${operationId}: ${ajv.errorsText(validate.errors).slice(0, 400)}`);
  } catch (error) {
    faults.add(`${operationId}: ${error.message}`);
  }
  return body;
}

async function askOfAccounts() {
  const { id, token } = await ask('POST /v1/players', { body: { name: 'Rhino', engine: true } });
  const body = { username: 'rhino', password: 'a thick grey skin' };
  await ask('PUT /v1/players/me/login', { token, body });
  await ask('PATCH /v1/players/me', { token, body: { name: 'Rhino 2' } });
  await ask(`PATCH /v1/players/${id}`, { body: { name: 'Rhino 3' } });
  await ask('POST /v1/sessions', { body });
  await ask('POST /v1/sessions', { body: { ...body, password: 'wrong' }, refused: true });
  const { sessions } = await ask('GET /v1/sessions', { token });
  for (const which of [sessions[0].id, 'others', 'current']) await ask(`DELETE /v1/sessions/${which}`, { token });
  for (const method of ['PUT', 'DELETE']) await ask(`${method} /v1/players/${id}/suspension`);
  const link = await ask(`POST /v1/players/${id}/reset-link`);
  await ask('POST /v1/resets/check', { body: { token: link.token } });
  await ask('POST /v1/resets', { body: { token: link.token, password: body.password } });
}

async function askOfPlayers() {
  await askOfAccounts();
  for (const erasure of ['me', 'other']) {
    const { id, token: first } = await ask('POST /v1/players', { body: { name: 'Eve' } });
    await ask('GET /v1/players/me', { token: first });
    await ask('POST /v1/players/me/token', { token: first });
    const { token } = await ask(`POST /v1/players/${id}/token`);
    await (erasure === 'me' ? ask('DELETE /v1/players/me', { token }) : ask(`DELETE /v1/players/${id}`));
    await ask(`GET /v1/players/${id}`);
  }
  const key = await ask('POST /v1/keys', { body: { role: 'analyst', name: 'Ada' } });
  await ask('GET /v1/keys/me', { token: key.token });
  await ask(`DELETE /v1/keys/${key.id}`);
  for (const path of ['players', 'players?limit=1', 'keys', 'keys/me']) await ask(`GET /v1/${path}`);
}

async function askOfCommands() {
  const [{ token }, other] = [await server.player(), await server.player('Bo')];
  const create = async (body) => (await ask('POST /v1/games', { token, body })).state.id;
  const act = (id, action, body = {}, more = {}) => ask(`POST /v1/games/${id}/${action}`, { token, body, ...more });
  const start = async (body = {}) => {
    const id = await create(body);
    for (const player of [{ token }, other]) await act(id, 'join', {}, { token: player.token });
    return id;
  };

  const timed = await start({ rules: { clock: { initialSeconds: 600 } }, firstMoveSeconds: 60 });
  await act(timed, 'play', { move: 'a1' }, { refused: true });
  await act(timed, 'play', { move: 'f5', colour: 'black' }, { refused: true });
  await act(timed, 'play', { move: 'f5' });
  await act(timed, 'draw');
  await ask(`DELETE /v1/games/${timed}/draw`, { token });
  await act(timed, 'resign', {}, { token: other.token });
  await ask(`GET /v1/games/${timed}/rematch`);
  for (const player of [{ token }, other]) {
    await act(timed, 'rematch', undefined, { token: player.token });
    await ask(`GET /v1/games/${timed}/rematch`);
  }
  await ask('POST /v1/seeks', { token, body: { clock: { initialSeconds: 600 } } });
  await ask('GET /v1/seeks');
  await ask('POST /v1/seeks', { token: other.token, body: { clock: { initialSeconds: 600 } } });
  for (const verb of ['PUT', 'DELETE']) await ask(`${verb} /v1/seeks/me`, { token });
  const fork = (await act(timed, 'fork', { ply: 1, seat: 'white' })).state.id;
  await act(fork, 'bots', { bot: 'random' });
  await act(fork, 'void', undefined, { token: ADMIN_TOKEN });
  await act(await create({ seat: 'black' }), 'leave');
  const towers = await start(SANTORINI);
  const [move] = (await ask(`GET /v1/games/${towers}`)).legalMoves;
  await act(towers, 'play', { move });
  await act(towers, 'fork', { ply: 1 });
  await act(towers, 'award', { seat: 'blue' }, { token: ADMIN_TOKEN });

  const stuck = await start({ rules: { 'start-position': { board: ['XO..', '....', 'XO..'] } } });
  await act(stuck, 'play', { move: 'c1' });
  await act(stuck, 'pass', {}, { token: other.token });
  await act(await start(), 'claim', undefined, { token: other.token });

  await ask(`GET /v1/games/${timed}/review`);
  for (const id of [timed, towers]) {
    for (const path of [
      'rules',
      'board',
      'board?ply=0',
      'board.svg',
      'formats',
      'stream',
      'stream?after=99',
      'export',
      'formats',
    ])
      await ask(`GET /v1/games/${id}/${path}`);
  }
}

async function askOfTournaments() {
  const { id } = await ask('POST /v1/tournaments', { body: { name: 'Club', variant: 'standard', system: 'swiss' } });
  const path = `/v1/tournaments/${id}`;
  const players = [await server.player(), await server.player('Bo'), await server.player('Cy')];
  for (const { token } of players) await ask(`POST ${path}/entries`, { token });
  const [{ gameId, seats }] = (await ask(`POST ${path}/rounds`)).rounds[0].games;
  const seated = players.filter((player) => Object.values(seats).includes(player.id));
  await ask(`GET /v1/tournaments?player=${seated[0].id}`);
  for (const { token } of seated) await server.post(`/v1/games/${gameId}/join`, token);
  await server.post(`/v1/games/${gameId}/resign`, seated[0].token);
  await ask(`PUT ${path}/games/${gameId}/result`, { body: { outcome: 'draw' } });
  await ask(`DELETE ${path}/entries/${seated[0].id}`);
  await ask(`POST ${path}/end`);
  for (const part of ['', '/formats', '/export?format=pgn']) await ask(`GET ${path}${part}`);
}

async function askOfVariants() {
  for (const body of [TINY, { ...TINY, title: 'Tiny' }, TINY]) await ask('PUT /v1/variants/tiny', { body });
  await ask('PUT /v1/variants/tiny', { body: { rules: { nothing: {} } }, refused: true });
  await ask('PUT /v1/variants/tiny', { body: { ...TINY, expectedRevision: 0 }, refused: true });
  for (const action of ['retire', 'restore']) await ask(`POST /v1/variants/tiny/${action}`);
  for (const definition of [TINY, { rules: { nothing: {} } }])
    await ask('POST /v1/variant-checks', { body: { definition } });
  for (const name of ['tiny', 'santorini'])
    for (const part of ['', '/history', '/contracts']) await ask(`GET /v1/variants/${name}${part}`);
  await ask('GET /v1/variants/nothing', { refused: true });
  for (const body of [{ moves: WIPE_OUT }, { definition: TINY }, SANTORINI]) await ask('POST /v1/preview', { body });
  await ask('POST /v1/preview?include=board', { body: SANTORINI });
  await ask('GET /v1/variants/octagon/guide');
  await ask('POST /v1/preview', { body: { moves: ['a1'] }, refused: true });
  const rule = { summary: 'No f5.', bans: [{ when: 'square == f5' }], examples: [{ moves: ['f5'], refused: true }] };
  const trial = { definition: { extends: 'standard', rules: { rule } } };
  await ask('POST /v1/example-checks', { body: trial });
  for (const [part, more] of Object.entries({
    '': { moves: ['d3', 'a1'] },
    '/moves': {},
    '/values': { rule: 'rule', path: 'bans.0.when', source: 'size(flipped) > 0', cursor: 6 },
    '/examples': { rule: 'rule' },
  }))
    await ask(`POST /v1/trials${part}`, { body: { ...trial, ...more } });
  const entries = (await ask('GET /v1/gallery')).entries.slice(0, 5).map(({ id }) => id);
  await ask('POST /v1/gallery/mixes', { body: { definition: TINY, entries } });
  await ask('POST /v1/option-checks', { body: { variant: 'mini', candidates: [{}, { clock: {} }] } });
  for (const body of [{ bot: 'random' }, { definition: TINY }, { ...SANTORINI, bot: 'random' }])
    await ask('POST /v1/hints', { body });
  for (const path of ['variants', 'variant-schema', 'game-types', 'modules', 'bots', 'formats'])
    await ask(`GET /v1/${path}`);
}

async function askOfJobs() {
  const playtest = (body) => ask('POST /v1/playtests', { body: { bot: 'random', games: 2, ...body } });
  const jobs = [
    await ask('POST /v1/imports?name=club.txt', { raw: `${WIPE_OUT.join('')}\nf5a1\n` }),
    await playtest({ definition: TINY }),
    await playtest(SANTORINI),
    await ask('POST /v1/backtests', { body: { definition: TINY, on: 'standard' } }),
    await ask('POST /v1/backtests', { body: { variant: 'anti', on: 'standard', sample: 5 } }),
  ];
  for (const { id } of jobs) await until(async () => (await ask(`GET /v1/jobs/${id}`)).status !== 'running', 120_000);
  for (const path of ['imports', `imports/${jobs[0].id}`]) await ask(`GET /v1/${path}`);
  for (const path of ['imports', `imports/${jobs[0].id}`]) await ask(`GET /v1/${path}`);
  await ask(`DELETE /v1/jobs/${(await playtest({ definition: TINY, games: 1000 })).id}`);
}

async function askOfStoredGames() {
  for (const name of ['lobby', 'analytics']) await server.app.get(Projections).catchUp(name);
  for (let after = ''; after !== null;) {
    const { games, next } = await ask(`GET /v1/games?limit=50${after && `&after=${after}`}`);
    // Every state of the long games would take too long.
    for (const { id, ply } of games) await ask(`GET /v1/games/${id}${ply < 10 ? '/events?include=state' : ''}`);
    after = next;
  }
  for (let page = await ask('GET /v1/events?limit=1000'); page.events.length > 0;)
    page = await ask(`GET /v1/events?limit=1000&after=${page.next}`);

  const [{ id: ratedId }, { player }] = [
    await playRated(server, await newMembers(server, 2)),
    (await ask('GET /v1/ratings')).ratings[0],
  ];
  const ofRatings = ['ratings/variants', `games/${ratedId}/ratings`, `players/${player.id}/ratings`];
  for (const path of [...ofRatings, `players/${player.id}/ratings/standard`]) await ask(`GET /v1/${path}`);

  const groupings = ['variant,revision,year,origin&include=void,forks,bots,overrides', 'player&players=1'];
  for (const groupBy of groupings) await ask(`GET /v1/analytics/results?groupBy=${groupBy}`);
  const paths = ['explorer', `explorer?moves=${WIPE_OUT.join('')}`, 'positions?moves=', 'status', 'schema'];
  for (const path of paths) await ask(`GET /v1/analytics/${path}`);
  await ask('POST /v1/analytics/sql', { body: { sql: 'SELECT * FROM games' } });
  await ask('POST /v1/analytics/sql', { body: { sql: 'SELECT nothing' }, refused: true });
  await ask('POST /v1/analytics/sql', { body: {}, refused: true });
  await ask('POST /v1/analytics/sql/download', { body: { sql: 'SELECT 1', format: 'csv' } });
  await ask('GET /v1/exports/games?format=csv');
}

it('gives only answers that a strict validator accepts, in every operation', async () => {
  for (const askOfSome of [askOfPlayers, askOfCommands, askOfTournaments, askOfVariants, askOfJobs, askOfStoredGames])
    await askOfSome();
  for (const path of ['/health/live', '/health/ready', '/metrics']) await ask(`GET ${path}`);
  await ask('GET /v1/socket', { refused: true });
  await (await openSocket(server)).close();
  answered.add('openSocket');

  expect([...faults]).toEqual([]);
  const operations = Object.values(api.paths).flatMap((path) => Object.values(path));
  expect(operations.map(({ operationId }) => operationId).filter((id) => !answered.has(id))).toEqual([]);
}, 300_000);

it('has no schema that a strict validator refuses to compile', () => {
  for (const name of Object.keys(api.components.schemas))
    expect(validatorAt('components', 'schemas', name)).toBeDefined();
});

it("holds an event's data to its type wherever events are answered, and lets an unknown type pass", async () => {
  const { token } = await server.player();
  const { id } = await server.game({ black: { token }, white: { token } });
  const answers = {
    AnswerDto: await server.post(`/v1/games/${id}/play`, token, { move: 'f5' }),
    GameHistoryDto: await server.get(`/v1/games/${id}/events`),
    EventPageDto: await server.get(`/v1/events?stream=game/${id}`, ADMIN_TOKEN),
    PreviewDto: await server.post('/v1/preview'),
  };
  for (const [name, answer] of Object.entries(answers)) {
    const accepts = (type, data) =>
      validatorAt('components', 'schemas', name)({ ...answer, events: [{ ...answer.events[0], type, data }] });
    const position = { board: ['X.'], discs: { black: 1 } };
    expect([
      name,
      accepts('GameStarted', { position, next: null, addedLater: 1 }),
      accepts('AddedLater', { anything: 1 }),
      accepts('GameStarted', { position: { board: 8 }, next: null }),
      accepts('DiscPlaced', {}),
    ]).toEqual([name, true, true, false, false]);
  }
});
