import { expectInOrder, openTerminal, script } from '../../../test/terminal';
import { Workspace } from '../../../test/workspace';

jest.setTimeout(120_000);

const workspace = new Workspace();
afterAll(() => workspace.remove());

it('draws a game in memory, but not against a bot or where the word is a move', async () => {
  const rule = { summary: 'Draw.', actions: { draw: { do: [{ next: 'seat' }] } } };
  const variant = workspace.save('v', JSON.stringify({ name: 'v', extends: 'standard', rules: { 'rule:v': rule } }));
  const { stdout, stderr } = await script(workspace, [
    ...['new #', 'f5', 'draw', 'undo'],
    ...['new # --bot greedy', 'draw'],
    ...[`new # --variant ${variant}`, 'draw', 'draw offer'],
  ]);
  const drawn = 'Game over: a draw by agreement.';
  expectInOrder(stdout, [drawn, 'Took back the draw.', 'Black plays draw', drawn]);
  expect(stderr).toContain('bots never agree to a draw');
});

it('lets two terminals offer, withdraw, decline by moving, and accept', async () => {
  const black = openTerminal(workspace, ['--name', 'Ada']);
  black.type('new # level');
  await black.sees('join level');
  const white = openTerminal(workspace);
  white.type('join level');
  await black.sees('joins as White.');
  for (const [terminal, line, seen] of [
    [white, 'draw', 'White offers a draw.'],
    [white, 'draw withdraw', 'White withdraws the offer of a draw.'],
    [white, 'draw', 'White offers a draw.'],
    [black, 'f5', 'Black declines the draw.'],
    [black, 'draw', 'Black offers a draw.'],
    [white, 'draw', 'Game over: a draw by agreement.'],
  ] as const) {
    terminal.type(line);
    for (const each of [black, white]) await each.sees(seen);
  }
  for (const terminal of [white, black]) {
    terminal.child.stdin.end();
    expect(await terminal.ended).toMatchObject({ code: 0 });
  }
});
