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
  await dialog.getByRole('link', { name: 'Read the rules' }).click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(definition.title);
  await expect(page.getByRole('region', { name: /^What differs/ })).toContainText('White gets 2.5 points');
  await expect(page.getByRole('region', { name: 'Revisions' })).toContainText('“Komi” was added');
  const { name } = houseRule('follow').rules['rule:follow'].examples.find(({ refused }) => refused);
  const example = page.getByRole('group', { name });
  await example.getByRole('button', { name: 'Next move' }).press('Enter');
  await expect(example.getByRole('status')).toContainText('Black plays f5.');
  await page.keyboard.press('ArrowRight');
  await expect(example.getByRole('status')).toHaveText(/^White may not play d6\. .*next to the last disc[^.]*\.\W?$/);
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
  await page.getByRole('link', { name: 'Rules of this game' }).tap();
  await expect(page.getByRole('region', { name: /^What differs/ })).toContainText(/Athena Held by Blue.*Acrobat Held by White/);
});
