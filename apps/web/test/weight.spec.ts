import { gzipSync } from 'node:zlib';
import { expect, square, test } from './site';

const MAX_BYTES = 250_000;

test('the lobby and a game load under 250 kB of script, even by gzip', async ({ site, visit }) => {
  const { client, ...player } = await site.newPlayer('Ada');
  const { state } = await client.games.create({ seat: 'black' });
  await client.games.join(state.id);
  const page = await visit('/health/live', { player });
  const scripts = new Set<string>();
  page.on('response', (response) => /\/assets\/.*\.js$/.test(response.url()) && scripts.add(response.url()));

  await page.goto('/', { waitUntil: 'networkidle' });
  await page.goto(`/games/${state.id}`);
  await square(page, 'f5').click();
  await expect(square(page, 'd6')).toBeEnabled();

  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  console.log(`The lobby and a game load ${Math.round(bytes / 1000)} kB of script by gzip.`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(MAX_BYTES);
});
