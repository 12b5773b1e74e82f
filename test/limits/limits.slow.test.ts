import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../../apps/cli/test/workspace';
import { createEmptyDatabase } from '../database';
import { until, WIPE_OUT } from '../games';
import { CAPPED, startCappedServer } from './capped-server';
import { DEFINITION_FILES, DENSE_DEFINITIONS, GAME_FILES, ILLEGAL_GAME_FILES } from './files';
import { MESSAGES, NESTED_MESSAGES } from './messages';
import { REQUESTS, sql, times } from './requests';

jest.setTimeout(240_000);

let database, workspace, server;
beforeAll(async () => {
  database = await createEmptyDatabase();
  workspace = new Workspace({ ...CAPPED, DATABASE_URL: database.url });
  server = await startCappedServer(workspace);
});
afterAll(async () => {
  await workspace.remove();
  await database.drop();
});

describe('a server with a small heap', () => {
  afterEach(() => server.playAMove());

  it.each(REQUESTS)('holds the limit on %s', async (_limit, [inside, ...past], request, [status, code, names]) => {
    const accepted = await server.send(request(inside));
    if (accepted.status === 202) await server.send({ path: `/v1/jobs/${accepted.body.id}`, as: 'admin' }, 'DELETE');
    // How far a preview gets in its time depends on the machine.
    const outOfTime = accepted.body.code === 'too-large' && accepted.body.ply > 0;
    expect(accepted.status < 300 || outOfTime || accepted.text).toBe(true);
    for (const size of past) {
      const refused = await server.send(request(size));
      expect(refused.body).toMatchObject({ status, code, detail: expect.stringMatching(names) });
      expect(refused.text.length).toBeLessThan(20_000);
    }
  });

  it.each(MESSAGES)('holds the limit on %s on a socket', async (_limit, [inside, ...past], message, [code, names]) => {
    expect(await server.replyTo(message(inside))).toMatchObject({ type: 'answer' });
    for (const size of past) {
      const refused = await server.replyTo(message(size));
      expect(refused).toMatchObject({ type: 'error', problem: { code, detail: expect.stringMatching(names) } });
      expect(JSON.stringify(refused).length).toBeLessThan(20_000);
    }
  });

  it.each(NESTED_MESSAGES)('refuses deep nesting on a socket in %s', async (_field, message, names) => {
    const { problem } = await server.replyTo(message);
    expect(problem).toMatchObject({ status: 400, detail: expect.stringMatching(names) });
  });

  it('closes a socket whose message passes 1 MB in fragments', async () => {
    const { ws, closed } = await server.openSocket();
    for (const fragment of times(2000, () => ' '.repeat(1024))) ws.send(fragment, { fin: false });
    expect(await closed).toMatchObject({ code: 1009 });
  });

  it('answers more full commands, sent at once on one socket, than its heap could hold', async () => {
    const socket = await server.openSocket();
    const body = { variant: 'listed', rules: { 'opening-list': { lines: times(330_000, () => ({})) } } };
    const replies = await Promise.all(times(16, () => socket.command('create', undefined, body)));
    expect(new Set(replies.map(({ problem }) => problem.code))).toEqual(new Set(['invalid-request']));
    await socket.close();
  });

  it('keeps serving while a socket asks for more than its heap could hold, and reads nothing', async () => {
    const socket = await server.openSocket();
    const { id } = (await socket.command('create', undefined, { seat: 'black' })).state;
    await socket.command('join', id);
    for (const move of WIPE_OUT) await socket.command('play', id, { move });
    socket.ws.pause();
    for (let count = 0; count < 20_000; count++) socket.send({ type: 'follow', id: `f${count}`, gameId: id });
    for (let count = 0; count < 20; count++) await server.playAMove();
    socket.ws.resume();
    await until(() => socket.of('f0', 'end').length > 0);
    socket.ws.terminate();
    expect(socket.of('f0', 'events').flatMap(({ events }) => events)).toHaveLength(14);
  });

  it.each([
    ['generate_series(1, 10000)', 10_000, false],
    ['generate_series(1, 10001)', 10_000, true],
    ['generate_series(1, 1e15::bigint)', 10_000, true],
    ["repeat('x', 1e6::int), generate_series(1, 1e6::int)", 8, true],
  ])('gives SELECT %s at most 10,000 rows or 8 MB', async (columns, rows, truncated) => {
    const { body } = await server.send(sql(`SELECT ${columns}`));
    expect([body.rows.length, body.truncated]).toEqual([rows, truncated]);
  });

  it('stops queries that run on, and refuses those that cannot wait', async () => {
    const answers = await Promise.all(times(40, () => server.send(sql('SELECT pg_sleep(600)'))));
    expect(new Set(answers.map(({ body }) => body.code))).toEqual(new Set(['query-timeout', 'unavailable']));
  });

  it('keeps 32 unfinished jobs of a kind, and refuses more', async () => {
    const start = { path: '/v1/playtests', body: { variant: 'standard', games: 100_000 }, as: 'admin' };
    const answers = [];
    while (answers.length < 33) answers.push(await server.send(start));
    const [refused, ...jobs] = answers.toReversed();
    for (const { body } of jobs) await server.send({ path: `/v1/jobs/${body.id}`, as: 'admin' }, 'DELETE');
    expect(jobs.map(({ status }) => status)).toEqual(times(32, () => 202));
    expect(refused.body).toMatchObject({ code: 'unavailable', detail: expect.stringContaining('32') });
  });
});

describe('the command with a small heap', () => {
  const refusal = (names) => ({ code: 1, stderr: expect.stringMatching(names) });
  const tryVariant = (name, content) =>
    workspace.run(['perft', '--depth', '1', '--variant', workspace.save(`${name}.yaml`, content)]);

  it('holds the limits on game files', async () => {
    const rows = [...GAME_FILES.map(([limit, [, ...past], ...rest]) => [limit, past, ...rest]), ...ILLEGAL_GAME_FILES];
    const good = GAME_FILES.map(([limit, [size], content]) => workspace.save(limit, content(size)));
    const bad = rows.flatMap(([limit, sizes, content, names]) =>
      sizes.map((size) => ({ file: workspace.save(`${limit} ${size}`, content(size)), message: names })),
    );
    truncateSync(join(workspace.folder, workspace.save('huge', 'f5d6\n')), 2 ** 30 + 1);
    bad.push({ file: 'huge', message: /1 GB/ });

    const { stdout } = await workspace.run(['import', '--dry-run', '--json', ...good, ...bad.map(({ file }) => file)]);
    const { imported, duplicates, rejected } = JSON.parse(stdout);
    expect(rejected).toMatchObject(bad.map(({ file, message }) => ({ file, message: expect.stringMatching(message) })));
    expect(imported + duplicates).toBe(good.length);
  });

  it.each(DEFINITION_FILES)('holds the limit on %s', async (_limit, sizes, content, names) => {
    const outcomes = await Promise.all(sizes.map((size) => tryVariant(size, content(size))));
    expect(outcomes).toMatchObject([{ code: 0 }, refusal(names), refusal(names)]);
  });

  it.each(DENSE_DEFINITIONS)('refuses a definition that is full of %s', async (shape, content, names) => {
    expect(await tryVariant(shape, content)).toMatchObject(refusal(names));
  });

  it('counts moves to depth 20 and no deeper', async () => {
    const short = workspace.save('short.yaml', 'extends: standard\nrules: {start-position: {board: [XO..., XO...]}}');
    const perft = (depth) => workspace.run(['perft', '--depth', depth, '--variant', short]);
    const tooDeep = { code: 2, stderr: expect.stringContaining('1 to 20') };
    expect(await Promise.all(['20', '21', '9'.repeat(400)].map(perft))).toMatchObject([{ code: 0 }, tooDeep, tooDeep]);
  });
});
