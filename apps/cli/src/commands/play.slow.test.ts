import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTerminal, script } from '../../test/terminal';
import { Workspace } from '../../test/workspace';

let workspace;
beforeEach(() => (workspace = new Workspace()));
afterEach(() => workspace.remove());

const run = (...lines) => script(workspace, lines);
const read = (name) => readFileSync(join(workspace.folder, name), 'utf8');
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

const ATAXX = join(__dirname, '../../../../examples/games/ataxx.mjs');
const manual = readFileSync(join(__dirname, '../../../../docs/player/terminal.md'), 'utf8');
it.each([...manual.matchAll(/```text\n(.*?)```/gs)].map(([, text]) => [text.split('\n')[0], text]))(
  'shows what the manual does for: %s',
  async (_, example) => {
    const lines = example.trimEnd().split('\n');
    const typed = lines
      .flatMap((line) => /^outflank> (.*)/.exec(line)?.[1] ?? [])
      .map((line) => line.replace('examples/', join(__dirname, '../../../../examples/')));
    const { stdout, stderr } = await script(workspace, typed, [], { OUTFLANK_PLUGINS: ATAXX });
    for (const shown of example.split(/^outflank> .*\n/m)) expect(stdout + stderr).toContain(shown);
    expect(stderr).not.toContain('error');
  },
);

it('plays with no database, in plain text, and stops at exit', async () => {
  const outcome = await run('\ufeffN @\r', '', 'p 3 5', 'S', 'r', 'tg', 'hint', 'resign', 'exit', 'nonsense');
  expect(outcome).toMatchObject({ code: 0, stderr: '' });
  expect(outcome.stdout).toContain('White plays e3.');
  expect(outcome.stdout).not.toMatch(/[^\n -~]/);
  expect(lastLine(outcome)).toBe('Game over: White wins by resignation.');
  expect(existsSync(workspace.dataDir)).toBe(false);
});

it('answers each mistake with one line, and goes on', async () => {
  const mistakes = {
    show: 'no game yet',
    new: 'Write it as: new (#|@) [name]',
    'new x': 'not a side',
    'new # --sise 6': 'did you mean `--size`',
    'new # --size': 'needs a value',
    'new # --size 99': '26',
    'new # --clock soon': '300+3',
    'new # --rule komi=[': 'not a rule',
    'new # --bot gredy': 'did you mean `greedy`',
    'new # --variant torsu': 'did you mean `torus`',
    'new # --bot black=greedy': 'Black is your side',
    'new # --bot pink=greedy': 'not a side',
    'new # "open': 'not closed',
    debug: '--debug',
    hlep: 'did you mean `help`',
    'load nothing': 'no such file',
    'load /dev/zero': 'not an ordinary file',
    resume: 'No game in memory',
    ['x'.repeat(5000)]: 'at most 4000',
  };
  const { code, stdout, stderr } = await run(...Object.keys(mistakes), 'new #');
  expect(stderr.trimEnd().split('\n')).toEqual(Object.values(mistakes).map((text) => expect.stringContaining(text)));
  expect([code, lastLine({ stdout })]).toEqual([0, 'Turn: # Black']);
});

it('lets bots play the other three colours, and a variant come from a file', async () => {
  const { stdout } = await run('new red --variant rolit --bot random', 'play c4');
  expect(stdout.match(/^\w+(?= plays)/gm)).toEqual(['Red', 'Green', 'Black', 'White']);
  workspace.save('tiny.yaml', 'extends: standard\nrules:\n  start-position: { board: ["OX._"] }\n');
  const tiny = await run('new # --variant tiny.yaml', 'pass', 'c1');
  expect(tiny.stdout).toMatch(/1 @ # \. _\n.*Turn: # Black, to pass\n.*White wins, 3 to 0/s);
});

it('mixes people and bots in teams, and takes back a resignation', async () => {
  const { stdout, stderr } = await run('new red --variant teams --bot random --bot black=greedy', 'resign', 'undo');
  expect(stderr).toBe('');
  expect(stdout).toMatch(/Black: .* greedy \(bot\)\n.*White: .* random \(bot\)\n.*Red: .* You\n/);
  expect(stdout).toMatch(/Game over: White and Green win by resignation.*Took back the resignation/s);
  expect(lastLine({ stdout })).toBe('Turn: R Red (You)');
});

it('resumes a game against a bot as 0.1.0 left it', async () => {
  await run('new # --bot greedy', 'f5');
  const { bots: _, ...game } = JSON.parse(read('config/outflank/last-game.json'));
  workspace.save(
    'config/outflank/last-game.json',
    JSON.stringify({ ...game, against: { seat: 'black', bot: 'random' } }),
  );
  expect((await run('resume')).stdout).toMatch(/Black: .* You\n.*White: .* random \(bot\)/);
});

it('ends a game on timeout while nobody types', async () => {
  const terminal = openTerminal(workspace);
  terminal.type('new # --clock 0.2');
  expect(await terminal.sees('White wins on time.')).toContain('Black is out of time.');
});

it('keeps an unfinished game through an exit or a signal, until it ends', async () => {
  const terminal = openTerminal(workspace);
  terminal.type('new # --variant santorini');
  terminal.type('place c3');
  await terminal.sees('Blue plays');
  expect(await terminal.stop('SIGINT')).toMatchObject({ code: 130 });
  expect((await run('resume', 'resign')).stdout).toContain('3 | 0   0   0B');
  expect((await run('resume')).stderr).toContain('No game in memory');
});

it('loses no move to a second resume, and does not bring an ended game back', async () => {
  await run('new #', 'f5');
  await run('resume', 'd6', 'c3', 'resume');
  const { stderr } = await run('resume', 'save moves --format transcript', 'resign', 'resume');
  expect(read('moves')).toBe('f5d6c3\n');
  expect(stderr).toContain('No game in memory');
});

it("keeps another terminal's game when a resumed one ends", async () => {
  await run('new #', 'f5');
  const terminal = openTerminal(workspace);
  terminal.type('resume');
  terminal.type('resign');
  await terminal.sees('Game over');
  await run('new #', 'd3');
  await terminal.stop('SIGINT');
  await run('resume', 'save moves --format transcript');
  expect(read('moves')).toBe('d3\n');
});
