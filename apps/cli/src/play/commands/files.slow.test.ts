import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '../../../test/terminal';
import { Workspace } from '../../../test/workspace';

let workspace;
beforeEach(() => (workspace = new Workspace()));
afterEach(() => workspace.remove());

const run = (...lines) => script(workspace, lines);
const read = (name) => readFileSync(join(workspace.folder, name), 'utf8');
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

it('saves in each format, and loads the same game back', async () => {
  const formats = ['save', 'position', 'obf', 'transcript', 'ggf', 'sgf', 'json'];
  await run('new #', 'save start.txt', 'new @', 'e3', ...formats.map((id) => `save ${id} --format ${id}`));
  expect(read('start.txt')).toBe('#,2;@,2;\n@\n\n8\n4,4,@\n4,5,#\n5,4,#\n5,5,@\n');
  expect(read('transcript')).toBe('e3\n');
  const { stdout, stderr } = await run(...formats.map((id) => `load ${id}`));
  expect(stderr).toBe('');
  expect(stdout.match(/^3 .*\n4 .*/gm)).toEqual(formats.map(() => '3 . . . . @ . . .\n4 . . . @ @ . . .'));
  expect(stdout.match(/^Turn.*/gm)).toEqual(formats.map(() => 'Turn: # Black'));
});

it('picks the format by the extension, falls back on json, and refuses a format that cannot hold the game', async () => {
  const santorini = ['new blue --variant santorini', 'b2', 'save towers', 'save towers.sgf'];
  const { stderr } = await run('new #', 'f5', 'save a.PGN', 'new # --variant torus', 'save b.sav', ...santorini);
  expect(read('a.PGN')).toMatch(/^1\. f5/im);
  expect(stderr).toMatch(/^.*save cannot hold the rule `torus`. Use json.*\n.*cannot hold a game of santorini.*\n$/);
  const loaded = await run('load towers --size 6', 'load towers', 'd4');
  expect(loaded.stderr).toMatch(/^.*leave out --size.\n$/);
  expect(loaded.stdout).toMatch(/4 \|.* 0B .*\n.*\n2 \|.* 0B /);
});

it('replays a game that was cut short, and plays on from it', async () => {
  const names = ['over.pgn', 'over.json'];
  await run('new #', 'f5', 'resign', ...[...names, 'over.sav'].map((name) => `save ${name}`));
  const { stdout, stderr } = await run(
    ...names.flatMap((name) => [`load ${name}`, 'replay', 'd6']),
    'load over.sav',
    'd6',
  );
  expect(stderr).toBe('');
  expect(stdout.match(/a win for black|Ply 1 of 1|White plays d6/g)).toEqual([
    ...names.flatMap(() => ['a win for black', 'Ply 1 of 1', 'White plays d6']),
    ...['a win for black', 'White plays d6'],
  ]);
});

it('starts the clocks of a saved game where they stood', async () => {
  await run('new # --clock 600', 'f5', 'save timed.json');
  workspace.save('old.json', read('timed.json').replace(/"deadline":"\d{4}/g, '"deadline":"2000'));
  const outcome = await run('load old.json', 'd6', 'save again.json', 'load again.json');
  expect([outcome.stderr, lastLine(outcome)]).toEqual(['', 'Turn: # Black']);
});

it('saves a stored game with its players', async () => {
  await script(
    workspace,
    ['new # friday --bot greedy', 'f5', 'save friday.json', 'save friday.ggf'],
    ['--name', 'Ada'],
  );
  expect(JSON.parse(read('friday.json')).players).toEqual({ black: 'Ada', white: 'greedy' });
  const outcome = await run('load friday.json', 'save again.ggf');
  expect([outcome.stderr, read('again.ggf')]).toEqual(['', read('friday.ggf')]);
});

it("applies new's flags to a file", async () => {
  workspace.save('small', 'a3\n');
  workspace.save('board', '[. X O ./. . . .]\n');
  const { stdout, stderr } = await run(
    'load small --size 4',
    'load board --variant octagon --first @',
    'load board --bot greedy',
  );
  expect([stderr, stdout.match(/^Turn.*/gm)]).toEqual(['', ['Turn: # Black', 'Turn: @ White', 'Turn: # Black (You)']]);
});

it("loads a game with another winner than its record's only under rules that were asked for", async () => {
  const wipeout = (result) => `[Result "${result}"]\n\ne6 f4 e3 f6 g5 d6 e7 f5 c5 ${result}\n`;
  workspace.save('black.pgn', wipeout('1-0'));
  workspace.save('white.pgn', wipeout('0-1'));
  for (const flag of ['--variant anti', '--rule anti']) {
    const { stdout, stderr } = await run(`load black.pgn ${flag}`);
    expect(stdout + stderr).toMatch(/a win for black, but the board gives a win for white.*The board is kept/);
  }
  const { stdout, stderr } = await run('load white.pgn', 'load white.pgn --rule anti');
  expect(stderr).toMatch(/^.*Cannot load.*a win for white, but the board gives a win for black.*\n$/);
  expect(stdout).toMatch(/White wins/);
});

it('infers a pass, names an illegal move, and overwrites only a game', async () => {
  workspace.save('games.txt', Buffer.from('\ufeffClub night\r\nD3C3B3B2F5A3A1C1E3\r\nf5f5\r\n', 'utf16le'));
  const { stdout, stderr } = await run(
    'load games.txt',
    'load games.txt --game 2',
    'load games.txt --game 1',
    'replay',
    'save games.txt',
  );
  expect(stdout).toContain('Ply 9 of 10. Black passes.');
  expect(stderr).toMatch(/^.*holds 2 games.*\n.*game 2, line 3, ply 2. `f5` is not legal.*\n.*--force.\n$/);
});

it('saves into savesPath', async () => {
  mkdirSync(join(workspace.folder, 'mine'));
  workspace.save('mine/reversi-cli.properties', 'savesPath=my games\n');
  await script(workspace, ['new #', 'save one'], ['--config', 'mine']);
  expect(read('my games/one')).toContain('4,4,@');
});
