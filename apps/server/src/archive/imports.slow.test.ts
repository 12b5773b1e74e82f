import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { OutflankClient } from '@outflank/client';
import { ROOT_ADMIN_ID } from '@outflank/identity';
import iconv from 'iconv-lite';
import { zipOf } from '../../../../libs/unpack/test/archives';
import { copiesOf, gamesInLog, until, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const MB = 2 ** 20;
const FORM = { 'content-type': 'multipart/form-data; boundary=cut' };

let server, admin;
beforeAll(async () => {
  server = await startTestServer({ jobs: { pollMs: 20 } });
  admin = new OutflankClient({ url: server.url, token: ADMIN_TOKEN });
});
afterAll(() => server.stop());

const send = (raw, { query = '', headers = {}, token = ADMIN_TOKEN, node = server } = {}) =>
  node.call('POST', `/v1/imports${query}`, { token, raw, headers });
const part = (disposition: string, content: string) =>
  `--cut\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${content}\r\n`;
const rowsIn = async (table: string, node = server) =>
  (await node.database.pool.query(`SELECT FROM ${table}`)).rowCount;
const noUploadIsLeft = (node = server) => until(async () => (await rowsIn('uploads', node)) === 0);

async function ended({ id }, node = server) {
  let job;
  await until(async () => (job = await node.get(`/v1/jobs/${id}`, ADMIN_TOKEN)).status !== 'running');
  return job;
}

/** A request whose body the test writes for itself. */
function begin(headers: object) {
  const sending = request(`${server.url}/v1/imports`, {
    method: 'POST',
    agent: false,
    headers: { connection: 'keep-alive', ...headers },
  });
  sending.on('error', () => undefined).flushHeaders();
  return {
    sending,
    status: once(sending, 'response').then(
      ([{ statusCode }]) => statusCode,
      () => null,
    ),
  };
}

describe('an upload', () => {
  it('is imported from the body as curl labels it, in the name of the admin, and then cleared', async () => {
    const file = `${copiesOf(9, 2)}f5d6a1\n`;
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const { status, body, headers: answered } = await send(file, { query: '?name=../club.txt', headers });
    expect([status, answered.location]).toEqual([202, `/v1/jobs/${body.id}`]);
    expect(await ended(body)).toMatchObject({
      kind: 'import',
      progress: { done: file.length, total: file.length },
      result: { batch: body.id, imported: 2, duplicates: 0, rejected: [{ file: '../club.txt', game: 3, ply: 3 }] },
    });
    const { events } = await server.get('/v1/events?type=GameCreated', ADMIN_TOKEN);
    expect(events[0]).toMatchObject({ command: { actor: ROOT_ADMIN_ID }, data: { source: { batch: body.id } } });
    await noUploadIsLeft();
    expect(await rowsIn('upload_chunks')).toBe(0);
  });

  it('stores no game in a dry run, and may be larger than any other body', async () => {
    const before = await gamesInLog(server);
    const file = copiesOf(3, 1) + `${' '.repeat(1023)}\n`.repeat(2048) + copiesOf(4, 1);
    const { body } = await send(file, { query: '?dryRun=true', headers: { 'content-type': 'application/json' } });
    expect((await ended(body)).result).toMatchObject({ dryRun: true, imported: 2, rejected: [] });
    expect(await gamesInLog(server)).toEqual(before);
  });

  it('is unpacked and decoded, and stays within 100 MB after unpacking', async () => {
    const pgn = iconv.encode('[Black "能ゾ表"]\n\n1. f5 d6 1-0\n', 'sjis');
    const blank = gzipSync(Buffer.alloc(60 * MB));
    const files = [
      { name: 'a.zip', content: await zipOf({ 'b.pgn': pgn, blank }) },
      { name: 'b.gz', content: blank },
    ];
    const { result, progress } = await ended(await admin.files.upload(files, { encoding: 'sjis', dryRun: true }));
    expect(result).toMatchObject({
      imported: 1,
      encodings: [{ file: 'a.zip/b.pgn', encoding: 'sjis' }],
      skipped: [{ file: 'a.zip/blank' }],
      rejected: [{ file: 'b.gz', message: expect.stringContaining('at most 100 MB after unpacking') }],
    });
    expect(progress.done).toBe(progress.total);
  });

  it('takes a form of files, among which a WTHOR file finds its names', async () => {
    const header = (games: number, names: number) =>
      Buffer.from([20, 24, 1, 1, games, 0, 0, 0, names, 0, 0xe8, 7, 8, 0, 22, 0]);
    const padded = (bytes: Buffer, size: number) => Buffer.concat([bytes], size);
    const moves = WIPE_OUT.map(([column, row]) => 10 * Number(row) + ' abcdefgh'.indexOf(column));
    const job = await admin.files.upload([
      {
        name: 'année/a.wtb',
        content: Buffer.concat([header(1, 0), padded(Buffer.from([0, 0, 0, 0, 1, 0, 64, 64, ...moves]), 68)]),
      },
      {
        name: 'année/wthor.jou',
        content: Buffer.concat([header(0, 2), ...['Ada', 'Bo'].map((name) => padded(Buffer.from(name), 20))]),
      },
      { name: 'WTHOR.TRN', content: Buffer.concat([header(0, 1), padded(Buffer.from('Open'), 26)]) },
      new File([], 'vidé.pgn'),
    ]);
    expect((await ended(job)).result).toMatchObject({ imported: 1, warnings: [], rejected: [{ file: 'vidé.pgn' }] });
    const [{ id }] = (await server.get('/v1/games?origin=import')).games;
    const exported = await admin.files.export(id, 'pgn');
    expect(exported).toMatchObject({ fileName: `${id}.pgn`, text: expect.stringContaining('[Black "Ada"]') });
    expect(exported.text).toContain('[Date "2024');
    expect((await admin.games.void(id)).state).toMatchObject({ origin: 'import', voided: true });
  });
});

describe('a refused upload', () => {
  afterEach(() => noUploadIsLeft());

  it('is answered before its body is sent, if the caller may not import or it is announced as too large', async () => {
    const { token } = await server.player();
    const cases = [
      [{ 'content-length': 5 * MB }, 401],
      [{ 'content-length': 5 * MB, authorization: `Bearer ${token}` }, 403],
      [{ 'content-length': 100 * MB + 1, authorization: `Bearer ${ADMIN_TOKEN}` }, 413],
    ] as const;
    for (const [headers, expected] of cases) {
      const { sending, status } = begin(headers);
      expect(await status).toBe(expected);
      sending.destroy();
    }
  });

  it('is stopped at 100 MB when it does not say its size', async () => {
    const { sending, status } = begin({ authorization: `Bearer ${ADMIN_TOKEN}`, ...FORM });
    sending.write(part('name="file"; filename="big"', ''));
    const megabyte = Buffer.alloc(MB, 'f5\n');
    for (let sent = 0; sent < 101; sent++) sending.write(megabyte);
    expect(await status).toBe(413);
    sending.destroy();
  });

  it.each([
    ['a body', {}, ''],
    ['a form', FORM, part('name="file"; filename="a"', '')],
  ])('leaves nothing behind when %s breaks off', async (_, headers, start) => {
    const jobs = await rowsIn('jobs');
    const { sending } = begin({ authorization: `Bearer ${ADMIN_TOKEN}`, ...headers });
    sending.write(start + 'f5\n'.repeat(MB));
    await until(() => rowsIn('upload_chunks'));
    sending.destroy();
    await noUploadIsLeft();
    expect([await rowsIn('jobs'), server.logs]).toEqual([jobs, []]);
  });

  const file = part('name="file"; filename="a"', 'f5');
  it.each([
    ['an empty body', '', {}, 'no-file'],
    ['an empty form', '', FORM, 'no-file'],
    ['a form with no part', '--cut--\r\n', FORM, expect.stringMatching(/no-file|malformed-form/)],
    ['a form with no boundary', file, { 'content-type': 'multipart/form-data' }, 'malformed-form'],
    ['a form that is none', 'f5d6', FORM, 'malformed-form'],
    ['a form that is cut short', file + file, FORM, 'malformed-form'],
    ['a field among the files', `${file}${part('name="dryRun"', 'true')}${file}--cut--\r\n`, FORM, 'unknown-field'],
  ])('names the fault of %s', async (_, raw, headers, code) => {
    expect(await send(raw, { headers })).toMatchObject(problem(400, 'invalid-request', { problems: [{ code }] }));
  });

  it('has too many files, or a query that is not understood', async () => {
    expect(await send(`${file.repeat(10_001)}--cut--\r\n`, { headers: FORM })).toMatchObject(problem(413, 'too-large'));
    for (const query of ['?dryRun=yes', '?encoding=klingon', '?encoding=gbk&encoding=big5'])
      expect(await send('f5', { query })).toMatchObject(problem(400, 'invalid-request'));
  });

  it('is swept once it is old, if its node died before it had a job', async () => {
    const { pool } = server.database;
    await pool.query(`INSERT INTO uploads VALUES (gen_random_uuid(), now()), (gen_random_uuid(), '2020-01-01')`);
    await until(async () => (await rowsIn('uploads')) < 2);
    expect((await pool.query('DELETE FROM uploads')).rowCount).toBe(1);
  });
});

describe('a long import', () => {
  const GAMES = 2000;
  let front;
  beforeEach(async () => (front = await startTestServer({ jobs: { pollMs: 20, runsJobs: false } })));
  afterEach(() => front.stop());

  async function halfDone(upload: string | Buffer = copiesOf(9, GAMES)) {
    const { body: job } = await send(upload, { node: front });
    const node = await front.startNode({ jobs: { pollMs: 20 } });
    await until(async () => (await gamesInLog(front)).begun > 0);
    return { job, node };
  }

  it('is finished by another node, with the counts of the whole job', async () => {
    const { job, node } = await halfDone(await zipOf({ a: copiesOf(9, GAMES / 2), b: copiesOf(8, GAMES / 2) }));
    await node.close();
    expect((await gamesInLog(front)).begun).toBeLessThan(GAMES);
    await front.startNode({ jobs: { pollMs: 20 } });
    const { result } = await ended(job, front);
    const { rowCount: events } = await front.database.pool.query(`SELECT FROM events WHERE stream LIKE 'game/%'`);
    expect(result).toMatchObject({ imported: GAMES, duplicates: 0, events });
    expect(await gamesInLog(front)).toEqual({ begun: GAMES, ended: GAMES });
  });

  it('stops when it is cancelled, with whole games stored and its upload gone', async () => {
    const { job, node } = await halfDone();
    expect((await front.call('DELETE', `/v1/jobs/${job.id}`, { token: ADMIN_TOKEN })).body.status).toBe('cancelled');
    await noUploadIsLeft(front);
    const next = await send(copiesOf(1, 1), { node: front, query: '?dryRun=true' });
    await ended(next.body, front);
    const { begun, ended: over } = await gamesInLog(front);
    expect([begun < GAMES, over, node.logs]).toEqual([true, begun, []]);
    expect(await front.get(`/v1/imports/${job.id}`, ADMIN_TOKEN)).toMatchObject({
      status: 'cancelled',
      summary: { imported: begun },
    });
  });
});
