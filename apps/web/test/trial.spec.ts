import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, expectAccessible, square, test } from './site';

const CHECKED = { timeout: 60_000 };
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const editor = (page: Page) => page.getByRole('textbox', { name: 'Definition as YAML' });
const values = (page: Page) => page.getByRole('region', { name: 'Value at the cursor' });

async function write(page: Page, lines: string[]): Promise<void> {
  await page.getByRole('tab', { name: 'YAML' }).click();
  await editor(page).press('Control+a');
  await page.keyboard.insertText(`${lines.join('\n')}\n`);
}

/** Puts the cursor at the end of a line. */
async function goToLine(page: Page, text: string): Promise<void> {
  await page.locator('.cm-line', { hasText: text }).click();
  await page.keyboard.press('End');
}

test('an admin sees why a rule acts, keeps that as an example, and cannot publish while it is red', async ({
  site,
  visit,
}) => {
  const page = await visit('/studio/new/standard', AS_ADMIN);
  await write(page, [
    'name: trial-quiet',
    'extends: standard',
    'rules:',
    '  rule:quiet: # A note.',
    '    summary: Not in the sixth column.',
    '    state: { turned: { per: seat, initial: 0 } }',
    '    bans:',
    '      - message: Too far east.',
    '        when: column == 6',
    '    triggers:',
    '      - after: placement',
    '        do:',
    '          - { remember: turned, value: turned + flips }',
    '          - to: hole',
    '            when: placed == 2',
    '            set: corners',
  ]);
  await expect(square(page, 'f5')).not.toHaveAccessibleName(/legal move/, CHECKED);
  await goToLine(page, 'set: corners');
  await expect(square(page, 'h8')).toHaveAccessibleName(/in the value/);
  await expect(values(page)).toContainText('list<square>');
  await goToLine(page, 'column == 6');
  await expect(square(page, 'f1')).toHaveAccessibleName(/value true/);
  await expect(square(page, 'h8')).toHaveAccessibleName(/value false/);

  const trial = page.getByRole('tabpanel', { name: 'Try' });
  await square(page, 'd3').click();
  await expect(trial).toContainText('quiet ruled out f5remembers turned of Black: 1 (was 0)');
  await square(page, 'c3').press('Enter');
  await expect(trial).toContainText('made a1, h1, a8 and h8 holes');
  await square(page, 'f5').press('Enter');
  await expect(trial).toContainText('f5 is refused by quiet. Too far east.');
  await button(page, 'Keep as example').dblclick();
  await expect(button(page, 'Example 1 of quiet (holds)')).toBeVisible(CHECKED);
  await expect(editor(page)).toContainText('refused: Too far east.');
  await expectAccessible(page);

  await goToLine(page, 'when: placed == 2');
  await page.keyboard.type('0');
  await expect(button(page, 'Example 1 of quiet (fails)')).toBeVisible(CHECKED);
  await expect(page.locator('.cm-line[data-status=fails]').first()).toContainText('moves: [d3, c3, f5]');
  await expect(page.getByRole('button', { name: /^Publish/ })).toBeDisabled();
  // The trial has kept its moves under the new rules, and keeps them over a reload.
  await page.reload();
  await expect(trial).toContainText('f5 is refused by quiet', CHECKED);
  await expect(square(page, 'a1')).toHaveAccessibleName(/^a1, empty/);

  await button(page, 'Show on the board').first().click();
  await button(page, 'Make example 1 expect this').click();
  await expect(button(page, 'Example 1 of quiet (holds)')).toBeVisible(CHECKED);
  await expect(editor(page)).toContainText('# A note.');
  await page.getByRole('button', { name: /^Publish/ }).click();
  await expect(page.getByText('Published revision 1')).toBeVisible(CHECKED);
  expect((await site.admin.variants.get('trial-quiet')).definition.rules['rule:quiet'].examples).toHaveLength(1);
});

test('a card is tried on a position that is set up by hand, and by playing on', async ({ visit }) => {
  const page = await visit('/studio/new/santorini', AS_ADMIN);
  await write(page, [
    'extends: santorini',
    'rules:',
    '  rule:guard:',
    '    summary: An enemy cannot climb.',
    '    seat: blue',
    '    bans:',
    '      - { of: step, whose: enemy, when: rise > 0 }',
  ]);
  await button(page, 'Set up a position').click(CHECKED);
  for (const [brush, space] of Object.entries({ Blue: 'a1', White: 'e5', 'Level 1': 'd4' })) {
    await button(page, brush).click();
    await square(page, space).click();
  }
  await page.getByLabel('To move').selectOption('white');
  await button(page, 'Play from here').click();
  const trial = page.getByRole('tabpanel', { name: 'Try' });
  await expect(button(page, 'Set up a position')).toBeFocused();
  await expect(square(page, 'e5')).toHaveAccessibleName(/white worker/);
  await square(page, 'd4').press('Enter');
  await expect(trial).toContainText('move e5 d4 is refused by guard');
  await button(page, 'Keep as example').click();
  await expect(button(page, 'Example 1 of guard (holds)')).toBeVisible(CHECKED);

  await button(page, 'Play to the end').click();
  await expect(page.getByRole('status', { name: 'Trial' })).toContainText('wins');
});
