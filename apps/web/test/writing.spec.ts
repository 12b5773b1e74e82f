import { AS_ADMIN, expect, expectAccessible, PHONE, square, test } from './site';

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

test('the cursor outlasts a visit to the board and a kept example, by keyboard', async ({ site, visit }) => {
  await site.admin.variants.publish('by-keys', {
    extends: 'standard',
    rules: { 'rule:own': { summary: 'Mine.', score: 'mine' } },
  });
  const page = await visit('/studio/variants/by-keys', AS_ADMIN);
  const { keyboard } = page;
  const editor = page.getByRole('textbox', { name: 'Definition as YAML' });
  await page.getByRole('button', { name: 'Edit score: mine' }).click();
  await expect(editor).toBeFocused();
  await keyboard.press('End');
  await keyboard.type(' + size(border');
  await page.getByRole('option', { name: /^rim/ }).click();
  await keyboard.type(')');
  await expect(page.getByRole('region', { name: 'Value at the cursor' })).toContainText('30', CHECKED);

  await keyboard.press('Control+Enter');
  await expect(square(page, 'd3')).toBeFocused();
  await keyboard.press('Enter');
  const keep = page.getByRole('button', { name: 'Keep as example' });
  await expect(page.getByRole('group', { name: 'Examples' })).toContainText('No examples yet');
  await keep.press('Enter');
  await expect(page.getByRole('button', { name: 'Example 1 of own (holds)' })).toBeVisible(CHECKED);
  await keyboard.press('Control+Enter');
  await expect(editor).toBeFocused();
  await keyboard.type(' + 1');
  await expect(editor).toContainText('score: mine + size(rim) + 1');
});

test('on a phone the parts have room, and a problem is shown at the cursor without moving the text', async ({
  visit,
}) => {
  const page = await visit('/studio/gallery/rules', { ...AS_ADMIN, ...PHONE });
  await page.getByRole('button', { name: 'Write a rule from nothing' }).tap();
  await page.getByLabel('Name of the rule').fill('Three corners');
  await page.getByLabel('What it does').fill('Three corners win at once.');
  await page.getByRole('button', { name: 'Start writing' }).tap();
  await page.getByRole('button', { name: 'Add a part' }).tap(CHECKED);
  await expect(page.getByRole('menuitem', { name: /^An action/ })).toBeInViewport({ ratio: 1 });
  await page.getByRole('menuitem', { name: /^An ending/ }).tap();
  const editor = page.getByRole('textbox', { name: 'Definition as YAML' });
  await expect(editor).toContainText('endings:');
  await expect(editor).not.toContainText('ban');

  const top = () => editor.evaluate((element) => element.getBoundingClientRect().top + scrollY);
  const before = await top();
  await page.keyboard.type('myCorner > 2');
  await expect(page.getByRole('region', { name: 'Definition' }).getByText(/did you mean/)).toBeInViewport(CHECKED);
  await expect(page.getByRole('button', { name: 'Publish' })).toHaveAccessibleDescription(/found 1 problem/);
  expect(await top()).toBe(before);
  await expectAccessible(page);

  // At the foot of a long text, the bar grows towards the cursor when it gets a problem to show.
  await editor.press('Control+a');
  await page.keyboard.insertText(
    `${'#\n'.repeat(60)}extends: standard\nrules:\n  rule:long:\n    summary: Long.\n    score: 1`,
  );
  await expect(page.getByRole('button', { name: 'Publish' })).toBeEnabled(CHECKED);
  await page.keyboard.type(' + myCorner');
  const problem = page.getByRole('region', { name: 'Definition' }).getByText(/did you mean/);
  await expect(problem).toBeVisible(CHECKED);
  await expect(async () => {
    const line = await page.locator('.cm-line').last().boundingBox();
    expect(line.y + line.height).toBeLessThanOrEqual((await problem.boundingBox()).y);
  }).toPass(CHECKED);
});
