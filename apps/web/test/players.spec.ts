import { example as card } from '../../../libs/santorini/test/example-cards';
import { houseRule } from '../../../test/house-rules';
import { expect, expectAccessible, PHONE, square, test } from './site';

const REFUSED = { expectedErrors: /status of 4/ };

test("a player reads a variant's page from the dialog, and then sees its rules at work", async ({ site, visit }) => {
  const rules = { ...houseRule('wall').rules, ...houseRule('follow').rules, ...houseRule('armour').rules };
  const definition = { title: 'Told <b>all</b>', extends: 'standard', rules };
  await site.admin.variants.publish('told', definition);
  const score = { 'square-values': { values: { f5: 10 } } };
  await site.admin.variants.publish('told', { ...definition, rules: { ...rules, ...score, komi: { points: 2.5 } } });
  const page = await visit('/', REFUSED);
  await page.getByRole('button', { name: 'Play both sides' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Variant').selectOption('told');
  await expect(dialog.getByLabel('Variant')).toHaveAccessibleDescription(/Wall: Once a game/);
  await dialog.getByRole('link', { name: 'Read the rules' }).click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(definition.title);
  await expect(page.getByRole('region', { name: /^What differs/ })).toContainText('White gets 2.5 points');
  await expect(page.getByRole('region', { name: 'Revisions' })).toContainText('“Komi” was added');
  const { name } = houseRule('follow').rules['rule:follow'].examples.find(({ refused }) => refused);
  const example = page.getByRole('group', { name });
  await expect(example.getByRole('status')).toContainText('White may not play d6.');
  await example.getByRole('button', { name: 'Replay' }).press('Enter');
  await expect(example.getByRole('status')).toHaveText('It is Black’s turn.');
  await page.keyboard.press('Enter');
  await expect(example.getByRole('status')).toContainText('Black plays f5.');
  await page.keyboard.press('ArrowRight');
  await expect(example.getByRole('status')).toHaveText(/^White may not play d6\. .*next to the last disc[^.]*\.\W?$/);
  await expect(page.getByRole('region', { name: 'Start position' })).not.toContainText('Times flipped');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Revision 1' }).click();
  await expect(page.getByRole('note')).toContainText('This is revision 1');
  await expect(page.getByRole('region', { name: /^What differs/ })).not.toContainText('Komi');

  await page.getByRole('main').getByRole('link', { name: 'Play', exact: true }).click();
  await expect(dialog.getByRole('radio', { name: 'Both sides' })).toBeChecked();
  await dialog.getByRole('button', { name: 'Start the game' }).click();
  await square(page, 'f5').click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/13 points.*Walls left: 1.*Komi: 2\.5/);
  await expect(square(page, 'e5')).toHaveAccessibleName('e5, black, Times flipped: 1');
  await expect(square(page, 'd6')).toHaveAccessibleName('d6, empty, barred by a rule');
  await square(page, 'd6').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(rules['rule:follow'].summary);
  await square(page, 'f6').click();
  await expect(page.getByRole('alert')).toBeHidden();

  await site.admin.variants.publish('told', definition);
  await site.admin.variants.retire('told');
  await page.getByRole('link', { name: 'Rules of this game' }).click();
  await expect(page.getByRole('note')).toContainText(/keeps revision 2.*retired/);
  await expect(page.getByRole('main').getByRole('link', { name: 'Play', exact: true })).toBeHidden();
  await page.goto('/variants/untold');
  await expect(page.getByText('There is no such variant')).toBeVisible();
});

test('a tap on a space that a god bars says why, and a card counts on its holder', async ({ site, visit }) => {
  const heights = ['00000', '00000', '00000', '01000', '00010'];
  const start = { heights, workers: { blue: ['a1', 'a5'], white: ['e1'] } };
  const acrobat = { ...card('acrobat').rules['rule:acrobat'], seat: 'white' };
  const rules = { athena: { seat: 'blue' }, 'rule:acrobat': acrobat, 'start-position': start };
  await site.admin.variants.publish('barred', { extends: 'santorini', rules });
  const { client, ...player } = await site.newPlayer('Ada');
  const { id } = (await client.games.create({ variant: 'barred', seat: 'blue' })).state;
  await client.games.join(id);
  for (const move of ['move a1 b2', 'build a1']) await client.games.play(id, move);
  const page = await visit(`/games/${id}`, { player, ...PHONE, ...REFUSED });
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/Climbed.*Leaps left: 1/);
  await expect(square(page, 'd1')).toHaveAccessibleName(/barred by a rule/);
  await square(page, 'd1').tap({ force: true });
  await expect(page.getByRole('alert')).toHaveText('Athena climbed on her last turn, so you cannot step up.');
  await expect(page.getByRole('link', { name: 'Rules of this game' })).toBeInViewport();
  await page.getByRole('link', { name: 'Rules of this game' }).tap();
  await expect(page.getByRole('region', { name: /^What differs/ })).toContainText(
    /Athena Held by Blue.*Acrobat Held by White/,
  );
  await expect(page.getByText(/^Whoever starts/)).toHaveText(/set: starting player and clock\.$/);
  await page.goto('/variants/santorini');
  await expect(page.getByText(/^Whoever starts/)).toContainText('a god for either player, starting player');
});

test('a long description leaves a game in view, and its rules lead back to the same ply', async ({ site, visit }) => {
  const { rules } = houseRule('wall');
  const description = 'A story that goes on and on. '.repeat(68).trim();
  const size = { 'board-size': { rows: 26, columns: 26 } };
  const wall = { ...rules['rule:wall'], examples: [{ moves: ['wall a1', 'wall b1', 'wall c1'], refused: true }] };
  await site.admin.variants.publish('wordy', {
    description,
    extends: 'standard',
    rules: { ...size, 'rule:wall': wall },
  });
  const { client, ...player } = await site.newPlayer('Ada');
  const { id } = (await client.games.create({ variant: 'wordy', seat: 'black' })).state;
  const page = await visit(`/games/${id}`, { player });
  await expect(page.getByText(wall.summary)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy' })).toBeInViewport();

  await client.games.join(id);
  for (const move of ['wall a1', 'wall b1']) await client.games.play(id, move);
  await expect(page.getByRole('button', { name: 'Resign' })).toBeInViewport();
  await page.getByRole('button', { name: 'Move 1, black, wall a1' }).click();
  await expect(page).toHaveURL(/ply=1$/);
  await page.getByRole('link', { name: 'Rules of this game' }).click();
  await expect(page.getByText(description)).toBeVisible();

  const example = page.getByRole('group', { name: 'Why wall c1 is refused after wall a1 and wall b1' });
  const middleOf = (element) => element.boundingBox().then(({ y, height }) => y + height / 2);
  const [label, lastRow] = [example.getByText('26', { exact: true }), example.getByRole('row').last()];
  expect(Math.abs((await middleOf(label)) - (await middleOf(lastRow)))).toBeLessThan(2);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page).toHaveURL(`/games/${id}?ply=1`);
});
