import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createEmptyDatabase, query } from '../../../test/database';
import { clientOf } from './client';
import { openTerminal, script } from './terminal';
import { Workspace } from './workspace';

jest.setTimeout(180_000);

/** The shortest game there is: Black takes every disc. */
const MOVES = ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'];

let workspace;
beforeEach(() => (workspace = new Workspace()));
afterEach(() => workspace.remove());

it('lets two terminals play to the end with no set-up, while the first exits and comes back', async () => {
  let black = openTerminal(workspace, ['--name', 'Ada']);
  black.type('new # Friday night');
  await black.sees('join "Friday night"');
  const white = openTerminal(workspace);
  white.type('join "Friday night"');
  await white.sees('@ White:  2  You');
  await black.sees('Player 2 joins as White.');

  const play = async (from, to, watching) => {
    for (let ply = from; ply < to; ply++) {
      const [mover, side] = ply % 2 === 0 ? [black, 'Black'] : [white, 'White'];
      mover.type(`play ${MOVES[ply]}`);
      for (const terminal of watching) await terminal.sees(`${side} plays ${MOVES[ply]}.`);
    }
  };
  await play(0, 3, [black, white]);
  black.type('exit');
  expect(await black.ended).toMatchObject({ code: 0 });
  await play(3, 4, [white]);
  black = openTerminal(workspace);
  black.type('j Friday night');
  expect(await black.sees('Turn: # Black (You)')).toContain('# Black:  4  You  Ada');
  await play(4, MOVES.length, [black, white]);

  for (const terminal of [white, black]) {
    await terminal.sees('Game over: Black wins, 13 to 0.');
    terminal.child.stdin.end();
    expect(await terminal.ended).toMatchObject({ code: 0, stderr: '' });
  }

  const players = join(workspace.folder, 'config/outflank/players');
  const tokens = readdirSync(players).filter((name) => name.endsWith('.json'));
  expect(tokens.map((name) => statSync(join(players, name)).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(existsSync(join(workspace.dataDir, 'postgres/cluster/postmaster.pid'))).toBe(false);
});

it("plays on when the data directory's server stops, and after the client is killed", async () => {
  const server = await workspace.serve();
  const terminal = openTerminal(workspace);
  terminal.type('new @ solo --bot greedy');
  await terminal.sees('Turn: @ White (You)');
  await server.stop();
  terminal.type('play e3');
  await terminal.sees('Black plays');
  await terminal.stop('SIGKILL');
  const { stdout } = await script(workspace, ['join solo', 'resign']);
  expect(stdout).toMatch(/Turn: @ White \(You\).*Black wins by resignation/s);
});

describe('on a server at --url', () => {
  let database, url, run;
  beforeEach(async () => {
    database = await createEmptyDatabase();
    ({ url } = await workspace.serve({ DATABASE_URL: database.url }));
    run = (lines, ...flags) => script(workspace, lines, ['--url', url, ...flags]);
  });
  afterEach(async () => {
    await workspace.remove();
    await database.drop();
  });

  it('returns to a seat, asks which of several, and lets a stranger watch', async () => {
    await run(['new # g']);
    expect((await run(['join g'])).stdout).toContain('Waiting for White');
    expect((await run(['join g @'])).stdout).toContain('@ White:  2  You');
    const both = await run(['join g', 'join g #', 'hint greedy', 'play 34', 'replay g']);
    expect(both.stderr).toMatch(/^error: .*`join g black` for Black, `join g white` for White.\n$/);
    expect(both.stdout).toMatch(/Hint for Black from greedy: d3.*Ply 1 of 1. Black plays d3./s);
    const stranger = await run(['join g', 'play c3', 'join g @'], '--config', 'elsewhere');
    expect(stranger.stderr).toMatch(/^warning: .*watching.\nerror: You have no seat.*\nerror: .*\n$/);
  });

  it('lists the games of an ambiguous name, and shows hostile names as text', async () => {
    const api = clientOf(url);
    const { token: eve } = await api.post('/players', null, { name: 'Eve' });
    // Such a name cannot be registered, but an older database may hold one.
    await query(database.url, `UPDATE players SET name = 'Eve\u202e\x1b[2J'`);
    const make = async () => (await api.post('/games', eve, { name: 'twin', seat: 'black' })).state.id;
    const ids = [await make(), await make()];
    while ((await api.get('/games?name=twin')).games.length < 2) continue;
    const { stdout, stderr } = await run(['join twin', `join ${ids[0]}`, 'listgames', 'join \x1b[2J'], '-d');
    expect(stderr).toMatch(/^error: Several games are named `twin`.*\nerror: .*\n$/);
    for (const id of ids) expect(stdout).toContain(id);
    expect(stdout).toContain('@ White:  2  You');
    expect(stdout).toContain('Eve\\u202e\\u001b[2J');
    expect(stdout + stderr).not.toMatch(/[^\n -~]/);
  });
});
