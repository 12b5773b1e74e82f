import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateWhen, until } from '../../../../test/games';
import { type EngineBench, startEngineBench } from './engine-bench';
import { fake } from './fake';

let bench: EngineBench;

beforeAll(async () => void (bench = await startEngineBench()));
afterAll(() => bench.stop());

const reportOf = (): { pids: number[]; env: object } =>
  JSON.parse(readFileSync(join(bench.workspace.folder, 'report.json'), 'utf8'));

/** A container may have no process that collects the ended children of others. */
function isRunning(pid: number): boolean {
  try {
    return (
      process.kill(pid, 0) && (process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

const untilNoneIsLeft = () => until(() => !reportOf().pids.some(isRunning));

/** The trial move and the first of the game succeed. */
const failing = (fault: string, ...more: string[]) =>
  fake('--fault', fault, '--after', '2', '--report', 'report.json', ...more);

describe('an engine that fails in a game', () => {
  it.each([
    ['crash', [], /stopped with exit code 7\..*Its stderr ended:\n {2}book is \S+31mbroken/s],
    ['hang', [], /did not answer `genmove black` within 4 s/],
    ['hang', ['--nboard'], /did not answer `go` within 4 s \(the last that it printed was `nodestats 1 0.00`\)/],
    ['illegal', [], /played the illegal move `a1`/],
  ])('says so on a %s %j, leaves no process, and keeps the seat', async (fault, more, message) => {
    const id = await bench.invite({ seat: 'white' });
    const options = ['--game', id, ...(fault === 'hang' ? ['--move-seconds', '4'] : [])];
    const [{ code, stderr }] = await Promise.all([
      bench.run(options, failing(fault, ...more)),
      bench.playAsPerson(id, 2),
    ]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).toContain('Black (X) was to move, after d3 c3:\n  ........\n  ........\n  ..OX....\n');
    expect(stderr).toContain('The engine keeps its seat');
    expect(stderr).not.toContain('\x1b');
    await untilNoneIsLeft();
    expect(await bench.person.games.get(id)).toMatchObject({ status: 'playing', ply: 2 });
  });

  it('says so when its clock runs out in a search', async () => {
    const id = await bench.invite({ seat: 'white', rules: { clock: { initialSeconds: 3 } } });
    const { code, stderr } = await bench.run(['--game', id], fake('--fault', 'hang', '--after', '1'));
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/still thinking when its time ran out.*The game is over/s),
    ]);
  });

  it('is not at fault when the opponent resigns during its search', async () => {
    const id = await bench.invite({ seat: 'white' });
    const run = bench.run(['--game', id], fake('--fault', 'hang', '--after', '1'));
    await stateWhen(bench.server, { id }, ({ status }) => status === 'playing');
    await bench.person.games.resign(id);
    expect(await run).toMatchObject({ code: 0, stdout: expect.stringContaining('Game over: Black wins') });
  });

  it("is noticed at once if it dies on the opponent's turn, and a rerun finishes the game", async () => {
    const id = await bench.invite({ variant: 'mini' });
    const run = bench.start(['--game', id], fake('--report', 'report.json'));
    await bench.playAsPerson(id, 4);
    process.kill(reportOf().pids[0], 'SIGKILL');
    expect(await run.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('was ended by SIGKILL') });
    await untilNoneIsLeft();
    const [{ code }, { result }] = await Promise.all([bench.run(['--game', id], fake()), bench.playAsPerson(id)]);
    expect([code, result.reason]).toEqual([0, 'no-moves']);
  });

  it('is ended by Ctrl-C with all that it started, and was given no secret', async () => {
    const secrets = {
      OUTFLANK_TOKEN: 'secret-1',
      OUTFLANK_ENGINE_PASSWORD: 'secret-2',
      DATABASE_URL: 'postgres://u:secret-3@h/d',
    };
    const id = await bench.invite({ seat: 'white' });
    const run = bench.start(['--game', id], failing('hang'), { ...secrets, BOOK: 'kept' });
    await bench.playAsPerson(id, 2);
    expect(await run.stop('SIGINT')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Interrupted by SIGINT'),
    });
    await untilNoneIsLeft();
    expect(reportOf().env).toMatchObject({ BOOK: 'kept' });
    expect(JSON.stringify(reportOf().env)).not.toContain('secret-');
  });
});

describe('the check before an engine sits down', () => {
  it.each([
    [
      'a size that is accepted and ignored',
      'mini',
      [],
      fake('--only-8'),
      'board of 6 by 6: it played the illegal move',
    ],
    ['another game', 'santorini', [], fake(), 'it is `santorini`'],
    ['house rules', 'anti', [], fake(), 'the rules `anti`'],
  ])('refuses %s', async (_, variant, options, program, message) => {
    const id = await bench.invite({ variant, seat: undefined });
    const { code, stderr } = await bench.run(['--game', id, ...options], program);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect((await bench.person.games.get(id)).version).toBe(1);
  });
});
