import { AS_ADMIN, expect, expectAccessible, test } from './site';

const CHECKED = { timeout: 60_000 };

test('an admin writes a rule from parts, completions and help', async ({ site, visit }) => {
  const rules = { 'rule:own': { summary: 'Mine.', score: 'mine' } };
  await site.admin.variants.publish('written', { extends: 'mini', rules });
  const page = await visit('/studio/variants/written', AS_ADMIN);
  const { keyboard } = page;
  const editor = page.getByRole('textbox', { name: 'Definition as YAML' });
  const help = page.getByRole('note', { name: 'Help' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function complete(typed: string, name: RegExp) {
    await keyboard.type(typed);
    await page.getByRole('option', { name }).click();
  }

  await button('Add a part').click();
  await page.getByRole('menuitem', { name: /^A ban/ }).click();
  await expect(editor).toBeFocused();
  await expect(help).toContainText(/placement is illegal.*must give true or false.*isCorner: bool/);
  await complete('sid', /^sides.*share a side/);
  await expect(help).toContainText('sides(square: square): list<square>');
  await complete('squ', /^squaresquare/);
  await complete(').', /^exists\(x: square/);
  await keyboard.type('at(s) == ');
  await expect(page.getByRole('option', { selected: true })).toContainText('content');
  await keyboard.press('Escape');
  await expect(page.getByRole('listbox')).toBeHidden();

  await button('Find a name').click();
  await keyboard.type('turn order');
  await expectAccessible(page);
  await page.getByRole('option', { name: /^opponent/ }).click();
  await expect(editor).toContainText('sides(square).exists(s, at(s) == opponent)');

  await keyboard.press('Control+End');
  await keyboard.insertText('    allow: ');
  await keyboard.type('!isEdge');
  await expect(page.getByRole('alert').filter({ hasText: 'YAML takes' })).toContainText('in single quotes');
  await button('Quote it').click();
  await keyboard.press('Enter');
  await expect(editor).toContainText("allow: '!isEdge'");
  await keyboard.press('Tab');
  await expect(button('Add a part')).toBeFocused();
  await keyboard.press('Enter');
  await page.getByRole('menuitem', { name: /^A bonus/ }).press('Enter');
  await expect(editor).toBeFocused();
  await keyboard.type('myEdges');
  await expect(page.getByRole('option', { name: /^myEdges/ })).toBeVisible();
  await keyboard.press('Enter');
  await expect(help).not.toContainText('myEdges');

  await page.getByRole('tab', { name: 'Rules', exact: true }).click();
  await expect(button('Edit bonus: myEdges')).toBeVisible();
  await button('Edit allow: !isEdge').click();
  await expect(help).toContainText('though it flips nothing');
  await editor.getByText('opponent').hover();
  await expect(page.getByText('opponent: content')).toBeVisible(CHECKED);
});
