import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { publish, stateWhen } from '../../../../test/games';
import { describeHolder } from '../../src/play/view';
import { type EngineBench, startEngineBench } from './engine-bench';
import { fake } from './fake';

const TINY = { 'board-size': { rows: 4, columns: 4 } };
const LINK = /in (\S+\/games\/(\S+))\n/;
let bench: EngineBench;

beforeAll(async () => void (bench = await startEngineBench()));
afterAll(() => bench.stop());

async function playOut(id: string, program: string[], options: string[] = []) {
  const [run, state] = await Promise.all([bench.run(['--game', id, ...options], program), bench.playAsPerson(id)]);
  expect([run.code, state.result.reason]).toEqual([0, 'no-moves']);
  return { ...run, state };
}

describe('outflank engine', () => {
  it('lets a GTP engine create a game that an NBoard engine joins by its link, and tells both the clock', async () => {
    const first = bench.start(['--new', 'mini', '--clock', '4000+1', '--verbose'], fake());
    const [, link, id] = await first.printed(LINK);
    const options = ['--game', link, '--depth', '3', '--verbose'];
    const [nboard, gtp] = await Promise.all([bench.run(options, fake('--nboard'), { OUTFLANK_URL: '' }), first.ended]);
    expect([gtp.code, nboard.code]).toEqual([0, 0]);
    expect(await bench.person.games.get(id)).toMatchObject({
      seats: { black: { name: 'Fake GTP', engine: true }, white: { name: 'Fake3', engine: true } },
      result: { reason: 'no-moves' },
    });
    expect(await bench.server.call('GET', `/v1/games/${id}/board.svg`)).toMatchObject({
      text: expect.stringContaining('(engine)'),
    });
    expect(describeHolder(await bench.person.games.get(id), 'white')).toBe('Fake3 (engine)');
    expect(gtp.stderr).toMatch(/> time_settings 39\d\d 0 0\n< =\n> time_left black 39\d\d 0\n< =\n> genmove black\n/);
    expect(nboard.stderr).toMatch(/TI\[01:0\d:\d\d]TY\[6]BO\[6 [-*O]{36} O]/);

    const folder = join(bench.workspace.folder, 'config/engines');
    expect(new Set(readdirSync(folder).map((file) => statSync(join(folder, file)).mode & 0o777))).toEqual(
      new Set([0o600]),
    );
  });

  it('plays a built-in bot, and creates another game once that one has ended', async () => {
    const options = ['--new', '--rule', 'board-size=rows:4,columns:4', '--bot', 'random', '--seat', 'white'];
    const runs = [await bench.run(options, fake()), await bench.run(options, fake())];
    for (const { code, stdout } of runs)
      expect([code, stdout]).toEqual([0, expect.stringMatching(/White in .*Game over/s)]);
    expect(LINK.exec(runs[0].stdout)[2]).not.toBe(LINK.exec(runs[1].stdout)[2]);
  });

  it('returns to the game that it created when the same command is run again', async () => {
    const options = ['--new', 'mini', '--name', 'Returner'];
    const first = bench.start(options, fake());
    const [, , id] = await first.printed(LINK);
    await bench.person.games.join(id);
    await bench.playAsPerson(id, 7);
    expect(await first.stop('SIGINT')).toMatchObject({ code: 1, stderr: expect.stringContaining('keeps its seat') });
    const [again, { result }] = await Promise.all([bench.run(options, fake()), bench.playAsPerson(id)]);
    expect([again.code, LINK.exec(again.stdout)[2], result.reason]).toEqual([0, id, 'no-moves']);
  });

  it('takes the seat that is reserved for it, and tells a second copy to take a name', async () => {
    const { stdout } = await playOut(await bench.invite({ rules: TINY }), fake());
    const [, playerId] = /the player (\S+)\./.exec(stdout);
    const id = await bench.invite({ seat: undefined, rules: TINY, reserved: { white: playerId } });
    const run = bench.start(['--game', id], fake());
    await run.printed(/White in/);
    expect((await bench.run(['--game', id, '--seat', 'black'], fake())).stderr).toContain('a --name of its own');
    await bench.person.games.join(id);
    await bench.playAsPerson(id);
    expect((await run.ended).code).toBe(0);
  });

  it('tells a drawn opening, and a fork of it, as moves to an engine that can be told nothing else', async () => {
    const rules = { 'opening-list': { lines: ['f5d6c3d3c4f4f6f3', 'f5f6e6f4e3'] } };
    await publish(bench.server, { name: 'openings', extends: 'standard', rules });
    const id = await bench.invite({ variant: 'openings' });
    await playOut(id, fake());
    const { state } = await bench.person.games.fork(id, { ply: 11, seat: 'white' });
    expect((await playOut(state.id, fake())).state).toMatchObject({
      origin: 'fork',
      seats: { black: { engine: true } },
    });
  });

  it('gives an NBoard engine any start, and refuses that of a GTP engine which cannot be told it', async () => {
    const id = await bench.invite({ variant: 'mini', rules: { 'starting-player': { seat: 'random' } } });
    expect((await bench.run(['--game', id], fake())).stderr).toContain("cannot be told this game's start");
    await playOut(id, fake('--nboard'));
  });

  it('plays on through draw offers', async () => {
    const id = await bench.invite({ variant: 'mini' });
    const run = bench.start(['--game', id], fake());
    await stateWhen(bench.server, { id }, ({ status }) => status === 'playing');
    await bench.person.games.play(id, 'c2');
    await bench.person.call((http) => http.POST('/v1/games/{id}/draw', { params: { path: { id } } }));
    expect([(await bench.playAsPerson(id)).result.reason, (await run.ended).code]).toEqual(['no-moves', 0]);
  });

  it('resigns when the engine does', async () => {
    const id = await bench.invite({ seat: 'white' });
    expect((await bench.run(['--game', id], fake('--fault', 'resign', '--after', '1'))).code).toBe(0);
    expect((await bench.person.games.get(id)).out).toEqual({ black: 'resigned' });
  });

  it('makes each move once when answers are lost and the server is replaced', async () => {
    let [upstream, moves] = [await bench.server.startNode(), 0];
    const proxy = createServer((incoming, outgoing) => {
      const { url, method, headers } = incoming;
      const isLost = url.endsWith('/play') && ++moves % 4 === 1;
      const forwarded = request(upstream.url + url, { method, headers, agent: false }, (answer) => {
        if (isLost) return proxy.closeAllConnections();
        outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
        return answer.on('error', () => outgoing.destroy()).pipe(outgoing);
      });
      incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
      outgoing.on('close', () => forwarded.destroy());
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    try {
      const id = await bench.invite({ variant: 'mini' });
      const link = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/games/${id}`;
      const run = bench.start(['--game', link, '--verbose'], fake());
      await bench.playAsPerson(id, 10);
      await upstream.close();
      const played = bench.playAsPerson(id);
      upstream = await bench.server.startNode();
      const [{ code, stderr, stdout }, { result }] = await Promise.all([run.ended, played]);
      expect([code, result.reason]).toEqual([0, 'no-moves']);
      expect(stderr).toContain('The server is back.');
      expect(stderr.match(/> genmove white/g)).toHaveLength(stdout.match(/White: \w\d/g).length);
    } finally {
      proxy.close().closeAllConnections();
    }
  });
});

describe("an engine's login", () => {
  const password = 'a long enough password';
  const env = { OUTFLANK_ENGINE_PASSWORD: password };

  beforeAll(() => bench.person.accounts.setLogin({ username: 'ada', password }));

  it('is made on first use, plays rated games, and is the same player on another machine', async () => {
    await publish(bench.server, { name: 'tiny', extends: 'standard', rules: TINY });
    const id = await bench.invite({ variant: 'tiny', rated: true });
    const options = ['--game', id, '--name', 'Rated'];
    expect((await bench.run(options, fake())).stderr).toContain('Give the engine one with --username.');

    options.push('--username', 'robot');
    const [run, state] = await Promise.all([bench.run(options, fake(), env), bench.playAsPerson(id)]);
    expect([run.code, state.rated, state.result.reason]).toEqual([0, true, 'no-moves']);
    const playing = { code: 0, stdout: expect.stringContaining(`the player ${state.seats.white.id}`) };
    expect(await bench.run(options, fake())).toMatchObject(playing);

    options.push('--config', 'elsewhere');
    expect(await bench.run(options, fake())).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs a password'),
    });
    const wrong = await bench.run(options, fake(), { OUTFLANK_ENGINE_PASSWORD: 'not the password' });
    expect(wrong.stderr).toContain('The password for `robot` is wrong');
    expect(await bench.run(options, fake(), env)).toMatchObject(playing);
  });

  it("is never a person's", async () => {
    const { code, stderr } = await bench.run(['--new', '--username', 'ada'], fake(), env);
    expect([code, stderr]).toEqual([1, expect.stringContaining("`ada` is a person's login")]);
    expect((await bench.person.accounts.sessions()).sessions).toHaveLength(1);
  });
});
