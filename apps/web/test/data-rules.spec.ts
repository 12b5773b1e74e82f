import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { AS_ADMIN, expect, expectAccessible, square, test } from './site';

const CHECKED = { timeout: 60_000 };
const example = (name: string) => parse(readFileSync(join(__dirname, `../../../examples/rules/${name}.yaml`), 'utf8'));

const TRICKS = {
  summary: 'Hop a disc to a square beside it, or wall one up and go again. No corners.',
  state: { walls: { per: 'seat', initial: 1 } },
  mayPass: true,
  bans: [{ when: 'isCorner', message: 'Corners are closed.' }],
  actions: {
    wall: {
      when: 'walls > 0',
      on: 'emptySquares',
      do: [{ set: 'square', to: 'hole' }, { remember: 'walls', value: 'walls - 1' }, { next: 'seat' }],
    },
    hop: {
      when: 'canPlace',
      on: 'myDiscs',
      to: 'sides(square).filter(s, at(s) == empty)',
      do: [
        { set: 'square', to: 'empty' },
        { set: 'target', to: 'seat' },
      ],
      message: 'A hop goes to an empty square beside the disc.',
    },
  },
};

test('a player picks actions on the board, keeps the turn, passes by choice and replays it', async ({
  site,
  visit,
}) => {
  await site.admin.variants.publish('tricks', { extends: 'mini', rules: { 'rule:tricks': TRICKS } });
  const [{ client, ...player }, rival] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const { id } = (await client.games.create({ variant: 'tricks', seat: 'black' })).state;
  await rival.client.games.join(id);
  const page = await visit(`/games/${id}`, { player, expectedErrors: /status of 4/ });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const status = page.getByRole('status').first();
  await expect(page.getByText(TRICKS.summary)).toBeVisible();

  await button('Wall').press('Enter');
  await expect(square(page, 'a1')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button('Wall')).toBeFocused();
  await expect(square(page, 'a1')).toBeDisabled();
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(square(page, 'b1')).toHaveAccessibleName('b1, hole, last move, changed by a rule');
  await expect(status).toContainText(/You go again.*Black played wall b1\. b1 became a hole\./);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/Walls: 0.*Walls: 1/);

  await button('Hop').click();
  await square(page, 'c4').click();
  await square(page, 'd3').click();
  await expect(square(page, 'd3')).toHaveAccessibleName('d3, black, picked');
  await expectAccessible(page);
  await square(page, 'f6').click({ force: true });
  await expect(page.getByRole('alert')).toContainText(TRICKS.actions.hop.message);
  await square(page, 'e3').click();
  await expect(square(page, 'd3')).toHaveAccessibleName('d3, empty, last move, changed by a rule');
  await expect(button('Hop')).toBeDisabled();
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveText([/wall b1.*hop d3 e3/]);

  await rival.client.games.pass(id);
  await expect(status).toContainText(/Your turn.*White passed/);
  await button('Pass').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Pass' }).click();
  await expect(button('Move 3, black, pass')).toBeVisible();

  await button('Move 1, black, wall b1').click();
  await expect(square(page, 'b1')).toHaveAccessibleName(/hole/);
  await button('Fork from here').click();
  await page.getByRole('menuitem', { name: 'Play on with both sides' }).click();
  await expect(page.getByText('Forked from another game')).toBeVisible();
  await expect(square(page, 'b1')).toHaveAccessibleName(/hole/);
  await expect(page.getByRole('group', { name: 'Actions' }).getByRole('button')).toHaveText(['Hop']);
});

test('an admin tries a rule in the studio, is led to its faults, and publishes it whole', async ({ site, visit }) => {
  const { rules } = example('wall');
  await site.admin.variants.publish('walled', { extends: 'mini', rules });
  const page = await visit('/studio/variants/walled', AS_ADMIN);
  const findings = page.getByRole('status', { name: 'Check' });
  await page.getByRole('button', { name: 'Wall', exact: true }).click();
  await square(page, 'a1').click();
  await expect(square(page, 'a1')).toHaveAccessibleName(/hole/);

  const card = page.getByRole('region', { name: 'rule:wall' });
  await expect(card).toContainText(rules['rule:wall'].summary);
  await card.getByRole('button', { name: 'Edit as YAML' }).click();
  const editor = page.getByRole('textbox', { name: 'Definition as YAML' });
  await expect(editor).toBeFocused();
  const lines = [
    '  rule:odd:',
    '    summary: Odd.',
    '    bans:',
    '      - when: >-',
    '          placed > 99 &&',
    '          isCornr',
  ];
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(`${lines.join('\n')}\n`);
  await findings.getByRole('button', { name: /^Line \d+:11$/ }).click(CHECKED);
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText('isCorner');
  await expect(findings).toContainText('add an example', CHECKED);

  await page.getByRole('button', { name: /^Publish/ }).click();
  await expect(page.getByText('Published revision 2')).toBeVisible(CHECKED);
  expect((await site.admin.variants.get('walled')).definition.rules).toEqual({
    ...rules,
    'rule:odd': { summary: 'Odd.', bans: [{ when: 'placed > 99 && isCorner' }] },
  });
});
