import { setTimeout as sleep } from 'node:timers/promises';
import { startTestServer } from '../../../test/server';
import { openTerminal, script } from './terminal';
import { Workspace } from './workspace';

jest.setTimeout(180_000);

let workspace, server;
beforeAll(async () => (server = await startTestServer({ games: { claimMs: 0 } })));
afterAll(() => server.stop());
beforeEach(() => (workspace = new Workspace()));
afterEach(() => workspace.remove());

const run = (lines, ...flags) => script(workspace, lines, ['--url', server.url, ...flags]);

it('keeps an unlisted game from strangers, finds it for its players, and claims it', async () => {
  const created = await run(['new # --unlisted', 'new # quiet --unlisted']);
  expect(created.stderr).toMatch(/^error: .*needs a name.*\n$/);
  const [invitation] = /join [\da-f-]{36}/.exec(created.stdout);
  const friend = await run(['join quiet', invitation], '--config', 'friend');
  expect(friend.stderr).toMatch(/^error: No game is named `quiet`.*\n$/);
  expect(friend.stdout).toContain('@ White:  2  You');

  const { stdout, stderr } = await run(['join quiet', 'claim', 'f5', 'claim', 'listgames', 'new #', 'claim'], '-d');
  expect(stderr).toMatch(/^error: .*another person is on turn.*\nerror: .*stored game.*\n$/);
  expect(stdout).toMatch(/White forfeits by staying away.*Black wins by forfeit.* quiet /s);
  expect((await run(['replay quiet'], '--config', 'friend')).stdout).toContain('Black wins by forfeit');
});

it('counts down to a first move, here and from a file', async () => {
  const seats = { black: await server.player(), white: await server.player() };
  const rules = { clock: { initialSeconds: 3600 } };
  const [patient, hasty] = await Promise.all(
    [600, 1].map((firstMoveSeconds) => server.game(seats, { rules, firstMoveSeconds })),
  );
  const { stdout } = await run([`join ${patient.id}`, 'save a.json', 'f5'], '--token', seats.black.token);
  expect(stdout).toMatch(/Black: +2 +1:00:00 .*Turn: # Black \(You\), with (9:\d\d|10:00) for a first move/s);
  expect((await run(['load a.json'])).stdout).toMatch(/Turn: # Black, with (9:5\d|10:00) for a first move/);

  while (!(await server.get(`/v1/games/${hasty.id}`)).result) await sleep(50);
  const terminal = openTerminal(workspace, ['--url', server.url]);
  for (const line of [`join ${hasty.id}`, 'save b.json', 'load b.json']) terminal.type(line);
  await terminal.sees('Game over: it was aborted, as a first move never came.');
  await terminal.sees('for a first move');
  await terminal.sees('Game over: it was aborted, as a first move never came.');
});

it('has nothing to load from a game that ended before its start', async () => {
  const { token } = await server.player();
  const { id } = (await server.post('/v1/games', token, { seat: 'black' })).state;
  await server.post(`/v1/games/${id}/leave`, token);
  workspace.save('c.json', (await server.call('GET', `/v1/games/${id}/export?format=json`)).text);
  const { stdout, stderr } = await run([`join ${id}`, 'load c.json']);
  expect(stdout).toContain('Game over: it was abandoned.');
  expect(stderr).toMatch(/^error: .*never started.*\n$/);
});

it('stops the clock of a game in the data directory while no terminal is open', async () => {
  await script(workspace, ['new # timed --clock 600 --bot greedy']);
  const { stdout, stderr } = await script(workspace, ['join timed', 'f5', 'replay']);
  expect(stderr).toBe('');
  expect(stdout).toMatch(/Ply 0 of 2\. The start\..*Ply 1 of 2\. Black plays f5\./s);
  expect(stdout.match(/^Ply /gm)).toHaveLength(3);
  expect((await script(workspace, ['join timed', 'debug'], ['-d'])).stdout).toContain('TimeGivenBack');
});
