import { moveOf } from '@outflank/client';
import { publish, until } from '../../../../test/games';
import { GTP_RHINO } from '../../../../test/machines/find-programs';
import { type EngineBench, startEngineBench } from './engine-bench';
import { fake } from './fake';

// Its games differ from run to run, so no test may depend on its choices.
const RHINO = [GTP_RHINO, '--level=1', '--book=0', '--rand=0'];
let bench: EngineBench;

beforeAll(async () => void (bench = await startEngineBench()));
afterAll(() => bench.stop());

async function passesIn(id: string): Promise<string[]> {
  const moves = (await bench.person.games.events(id)).flatMap((event) => moveOf(event) ?? []);
  return moves.filter(({ move }) => move === 'pass').map(({ seat }) => seat);
}

async function playOut(id: string) {
  const [run, state] = await Promise.all([bench.run(['--game', id], RHINO), bench.playAsPerson(id)]);
  expect(run).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Game over: ') });
  expect(state.result.reason).toBe('no-moves');
  return state;
}

describe('outflank engine with gtp-rhino', () => {
  it.each([
    ['white', 'black'],
    ['black', 'white'],
  ])('plays a whole timed game as %s against %s', async (seat, other) => {
    const id = await bench.invite({ seat: other, rules: { clock: { initialSeconds: 600 } } });
    const { seats } = await playOut(id);
    expect(seats[seat]).toMatchObject({ name: 'GTP GRhino', engine: true });
  });

  it.each([{}, { 'auto-pass': {} }])('passes, and plays on after a pass, under %j', async (rules) => {
    const board = ['XO......', ...Array(6).fill('........'), '......OX'];
    const name = `stuck-${Object.keys(rules).length}`;
    await publish(bench.server, { name, extends: 'standard', rules: { ...rules, 'start-position': { board } } });
    for (const seat of ['black', 'white']) {
      const id = await bench.invite({ variant: name, seat });
      await playOut(id);
      expect(await passesIn(id)).toEqual(['white']);
    }
  });

  it('plays from a random start', async () => {
    await publish(bench.server, { name: 'scattered', extends: 'standard', rules: { 'random-start': { discs: 48 } } });
    const { seats } = await playOut(await bench.invite({ variant: 'scattered' }));
    expect(seats.white.engine).toBe(true);
  });

  it('takes no seat on a board that it refuses', async () => {
    const id = await bench.invite({ variant: 'mini' });
    const { code, stderr } = await bench.run(['--game', id], RHINO);
    expect([code, stderr]).toEqual([1, expect.stringContaining('refused `boardsize 6` with `unacceptable size`')]);
    expect((await bench.person.games.get(id)).seats.white).toBeNull();
  });

  it('plays a round robin of three to its end, through byes and a restart of the command', async () => {
    const { tournaments } = bench.admin;
    const { id } = await tournaments.create({ name: 'Engines', variant: 'tournament', system: 'round-robin' });
    const enter = (name: string, program: string[]) =>
      bench.start(['--tournament', `${bench.server.url}/tournaments/${id}`, '--name', name], program);
    const runs = [enter('Rhino 1', RHINO), enter('Rhino 2', RHINO), enter('Fake', fake('--nboard'))];
    await Promise.all(runs.map((run) => run.printed(/Entered in/)));
    expect((await runs[0].stop('SIGINT')).stderr).toContain('The engine is still entered');
    runs[0] = enter('Rhino 1', RHINO);

    for (let round = 0; round < 3; round++) {
      await tournaments.pair(id);
      await until(async () => (await tournaments.get(id)).rounds[round].games[0].result, 50_000);
    }
    for (const { code, stdout } of await Promise.all(runs.map(({ ended }) => ended))) {
      expect([code, stdout.match(/a bye|Game over/g)?.sort()]).toEqual([0, ['Game over', 'Game over', 'a bye']]);
      expect(stdout).toMatch(/The tournament is over: \w+ of 3/);
    }
    const { standings, rounds } = await tournaments.get(id);
    expect(standings.map(({ player }) => player.engine)).toEqual([true, true, true]);
    expect(rounds.map(({ games }) => games[0].result.by)).toEqual(['play', 'play', 'play']);
  }, 120_000);
});
