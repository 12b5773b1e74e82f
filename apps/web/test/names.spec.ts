import { expect, test } from './site';

test('a name shows its hidden characters, and cannot reorder the text around it', async ({ site, visit }) => {
  const tags = { Event: 'Cup\u202e', Site: 'נתניה', Date: '1949.01.02', Black: 'שרה', White: '\u3164' };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  await site.admin.files.upload([{ name: 'names.pgn', content: `${head.join('')}\ne6 f4 e3 f6 g5 d6 e7 f5 c5\n` }]);
  const params = { query: { search: 'שרה', origin: 'import' } } as const;
  const found = async () => (await site.admin.call((http) => http.GET('/v1/games', { params }))).games;
  await expect.poll(found).toHaveLength(1);
  const page = await visit(`/games/${(await found())[0].id}`);
  await expect(page).toHaveTitle('\u2068שרה\u2069 – \\u3164 · Outflank');
  await expect(page.getByText('Cup\\u202e · 1949-01-02 · \u2068נתניה\u2069')).toBeVisible();
});
