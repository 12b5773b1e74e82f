import { example, readYaml } from '../../../libs/santorini/test/example-cards';
import { expect, square, test } from './site';

test('two cards that are written as data are drafted, and their verbs played', async ({ site, visit }) => {
  const { name, rules, ...definition } = example('guild');
  const pool = [...rules['god-draft'].pool, 'rule:winter'];
  const winter = { ...readYaml('data/more-cards.yaml')['rule:winter'], title: 'Old Winter' };
  const start = { heights: ['00000', '00000', '00200', '00000', '00000'], workers: { blue: ['a1'], white: ['e5'] } };
  await site.admin.variants.publish(name, {
    ...definition,
    rules: { ...rules, 'rule:winter': winter, 'god-draft': { pool }, 'start-position': start },
  });
  const player = await site.newPlayer('Ada');
  const { state } = await player.client.games.create({ variant: name, seat: 'blue' });
  await player.client.games.join(state.id);
  const page = await visit(`/games/${state.id}`, { player });
  const press = (text) => page.getByRole('button', { name: text }).click();
  const pick = async (...names) => {
    for (const each of names) await square(page, each).click();
  };

  await press(/^Porter After building, may carry/);
  await press(/^Old Winter /);
  await press('Offer Porter and Old Winter');
  await expect(page.getByText('Choose a god', { exact: true })).toBeVisible();
  await press(/^Old Winter /);
  await press('Blue starts');
  await pick('b2');
  await expect(page.getByText('Build', { exact: true })).toBeVisible();
  await pick('b1');
  await expect(page.getByText('You may carry', { exact: true })).toBeVisible();
  await pick('c3');
  await pick('a1');
  await expect(square(page, 'a1')).toHaveAccessibleName(/^a1, level 1/);
  await pick('d5');
  await expect(page.getByText('Build', { exact: true })).toBeVisible();
  await pick('e5');
  await press(/^Frost$/);
  await expect(page.getByRole('list', { name: 'Gods' })).toContainText(/Old Winter Frosts: 0 ?Frozen/);
});
