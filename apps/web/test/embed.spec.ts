import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test as base, type Site } from './site';

const PLUGINS = ['examples/games/connect-four.mjs', 'examples/games/ataxx.mjs', 'test/sampler-game.mjs'];
const OPENING = ['f5', 'd6', 'c3', 'd3', 'c4', 'f4'];
const ODD_NAME = '</script><b>&"Bo';

/** `host` opens a page of another site, with this HTML. A script that throws, in any frame, fails the test. */
const test = base.extend<{ host: (html: string, headers?: Record<string, string>) => Promise<Page> }>({
  async host({ page }, use) {
    let answer = { html: '', headers: {} };
    const server = createServer((_request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...answer.headers })
        .end(`<!doctype html><html lang="en"><title>Club</title>${answer.html}`),
    );
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    const faults = [];
    page.context().on('weberror', (fault) => faults.push(fault.error().stack));
    await use(async (html, headers = {}) => {
      answer = { html, headers };
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      return page;
    });
    server.close().closeAllConnections();
    expect(faults).toEqual([]);
  },
});
test.use({ plugins: PLUGINS.map((path) => resolve(__dirname, '../../..', path)).join() });

/** A started game, in which Ada has every seat but the second. With a number, each move is the first legal one. */
async function gameOf(site: Site, moves: string[] | number, variant = 'standard') {
  const [ada, other] = [await site.newPlayer('Ada'), await site.newPlayer(ODD_NAME)];
  let { state } = await ada.client.games.create({ variant });
  const { id } = state;
  const seats = Object.keys(state.seats);
  const gamesOf = (seat) => (seat === seats[1] ? other : ada).client.games;
  for (const seat of seats) ({ state } = await gamesOf(seat).join(id, { seat }));
  const play = async (move = state.legalMoves[0]) => ({ state } = await gamesOf(state.turn).play(id, move));
  for (const move of typeof moves === 'number' ? Array(moves) : moves) await play(move);
  return { id, play, resign: () => gamesOf(seats[0]).resign(id) };
}

const frameOf = (url: string, more = 'sandbox="allow-scripts" width="420" height="560"') =>
  `<iframe title="Replay" src="${url}" ${more}></iframe>`;

test('another site replays a game in a sandbox, by buttons, slider and keys, from one small request', async ({
  site,
  host,
  page,
}) => {
  const { id, resign } = await gameOf(site, OPENING);
  await resign();
  const asked = [];
  page.on('request', (request) => request.url().startsWith(site.url) && asked.push(request.url()));
  const address = `${site.url}/embed/${id}?ply=1`;
  const frame = (await host(frameOf(address))).frameLocator('iframe');
  const [status, button] = [frame.getByRole('status'), (name) => frame.getByRole('button', { name })];
  await expect(status).toHaveText('Move 1: Black f5 White wins by resignation');
  await expect(frame.getByRole('listitem')).toHaveText(['Black: Ada4', `White: ${ODD_NAME}1`]);
  await expect(frame.getByRole('img')).toHaveAccessibleDescription(/White: d4\. Black: e4, d5, e5, f5\./);

  const steps = {
    'Next move': 'Move 2',
    'Go to the end': 'Move 6',
    'Previous move': 'Move 5',
    'Go to the start': 'Start',
  };
  for (const [name, shown] of Object.entries(steps)) {
    await button(name).click();
    await expect(status).toContainText(shown);
  }
  await frame.getByRole('slider').fill('3');
  await expect(status).toContainText('Move 3');
  for (const [key, shown] of Object.entries({
    ArrowRight: 'Move 4',
    Home: 'Start',
    End: 'Move 6',
    ArrowLeft: 'Move 5',
  })) {
    await frame.getByRole('slider').press(key);
    await expect(status).toContainText(shown);
  }
  await frame.getByRole('slider').fill('3');
  await button('Autoplay').click();
  await expect(status).toContainText('Move 6');
  await expect(button('Autoplay')).toBeVisible();

  expect(asked).toEqual([address]);
  expect(Number((await fetch(address)).headers.get('content-length') ?? Infinity)).toBeLessThan(12_000);
});

test('a framed game follows from waiting to its end, sends no cookie, and leaves a reader at an earlier move', async ({
  site,
  host,
  context,
}) => {
  const { client } = await site.newPlayer('Ada');
  const { id } = (await client.games.create({ seat: 'black' })).state;
  const page = await host(frameOf(`${site.url}/embed/${id}`, 'width="420" height="560"'));
  const frame = page.frameLocator('iframe');
  const status = frame.getByRole('status');
  await expect(status).toHaveText('Waiting for players');
  await context.addCookies([{ name: 'proxy', value: 'session', url: site.url }]);
  const sent = [];
  page.on('requestfinished', (request) => sent.push(request));

  await client.games.join(id);
  await client.games.play(id, 'f5');
  await expect(status).toHaveText('Move 1: Black f5 Live: White to move');
  await frame.getByRole('button', { name: 'Previous move' }).click();
  await client.games.play(id, 'd6');
  await client.games.resign(id, { seat: 'white' });
  await expect(status).toHaveText('Start Black wins by resignation');
  await expect(frame.getByRole('slider')).toHaveAttribute('max', '2');

  const secrets = await Promise.all(
    sent.map(async (each) =>
      [each.method(), await each.headerValue('cookie'), await each.headerValue('authorization')].join(''),
    ),
  );
  expect(new Set(secrets)).toEqual(new Set(['GET']));
  expect((await context.storageState()).origins).toEqual([]);
});

test('the replay says when it cannot follow, has no such ply, or has no such game', async ({ site, host, page }) => {
  const { id } = await gameOf(site, ['f5']);
  await page.route('**/v1/**', (route) => route.abort());
  await host([id, `${id}?ply=9&utm=x`, 'none'].map((path) => frameOf(`${site.url}/embed/${path}`)).join(''));
  const frame = (index) => page.frameLocator(`iframe >> nth=${index}`);
  await expect(frame(0).getByRole('status')).toContainText('In progress: White to move');
  await expect(frame(1).getByRole('status')).toContainText('No such move, so this is the last.');
  await expect(frame(2).getByRole('main')).toContainText('There is no such game.');
});

test('a frame asks for nothing until it is on the screen', async ({ site, host, page }) => {
  const [above, below] = [await gameOf(site, ['f5']), await gameOf(site, ['f5'])];
  const asked = [];
  page.on('request', (request) => request.url().includes('/v1/') && asked.push(request.url().split('/').at(-1)));
  await host([above, below].map(({ id }) => frameOf(`${site.url}/embed/${id}`)).join('<p style="height: 200vh"></p>'));
  const status = (index) => page.frameLocator(`iframe >> nth=${index}`).getByRole('status');
  await expect(status(0)).toContainText('Live');
  for (const game of [below, above]) await game.play('d6');
  await expect(status(0)).toContainText('Move 2');
  expect(asked).not.toContain(below.id);
  await page.locator('iframe').last().scrollIntoViewIfNeeded();
  await expect(status(1)).toHaveText('Move 2: White d6 Live: Black to move');
});

test("a seat's notes leave room for its name, which keeps its beginning in any script", async ({ site, page }) => {
  const { client } = await site.newPlayer('محمد عبد الرحمن بن عبد الله الهاشمي');
  const rules = { selene: { seat: 'blue' } };
  const { id } = (await client.games.create({ variant: 'santorini', rules, seat: 'blue' })).state;
  await client.games.join(id);
  for (const move of ['place a1', 'place b1']) await client.games.play(id, move);
  await page.setViewportSize({ width: 280, height: 400 });
  await page.goto(`${site.url}/embed/${id}`);
  await expect(page.getByText(/^Selene · Female worker/)).toBeVisible();
  const [noted, plain] = await page.locator('.name').all();
  // The page draws its seats again once it follows the game.
  await expect(async () => expect((await noted.boundingBox()).width).toBe((await plain.boundingBox()).width)).toPass();
  await expect(noted).toHaveCSS('direction', 'rtl');
});

test('nothing else may be framed, and the frame cannot reach the app', async ({ site, host }) => {
  const { id } = await gameOf(site, []);
  const paths = [
    ...[
      '/',
      `/games/${id}`,
      '/games/embed',
      `/?/embed/${id}`,
      '/studio/embed/x',
      '/analytics',
      '/docs',
      '/openapi.json',
    ],
    ...['/embed', '/embed/', `/embed/${id}/`, `/embed/${id}/x`, `/embedded/${id}`, `/EMBED/${id}`, `//embed/${id}`],
    ...['/embed/..%2Fstudio', '/embed/%', `/embed/${id}/plies`, `/v1/games/${id}/board.svg`, '/v1/none', '/none'],
  ];
  for (const path of paths) {
    const policy = (await fetch(site.url + path)).headers.get('content-security-policy');
    expect(policy, path).toContain("frame-ancestors 'none'");
  }

  const framed = [`/embed/${id}`, '/', `/games/${id}`, '/docs', '/none'];
  const page = await host(framed.map((path) => frameOf(site.url + path, '')).join(''));
  const shown = () => page.frames().flatMap((frame) => (frame.url().startsWith(site.url) ? frame.url() : []));
  await expect.poll(shown).toEqual([`${site.url}/embed/${id}`]);

  const [script] = /\/assets\/[\w-]+\.js/.exec(await (await fetch(site.url)).text());
  const replay = page.frames().find((frame) => frame.url().includes('/embed/'));
  expect(await replay.evaluate(`import('${script}').then(() => 'loaded', () => 'refused')`)).toBe('refused');
  await expect(replay.locator('a:not([target=_blank]), form')).toHaveCount(0);
});

test('every kind of game loads as an image, and its replay fits any frame and is accessible', async ({
  site,
  host,
  page,
}) => {
  const kinds = { octagon: 4, hexagon: 4, teams: 4, 'santorini-teams': 16, 'connect-four': 3, ataxx: 3, sampler: 1 };
  const ids = [];
  for (const [variant, moves] of Object.entries(kinds)) ids.push((await gameOf(site, moves, variant)).id);
  const images = ids.map((id) => `<img alt="" src="${site.url}/v1/games/${id}/board.svg">`);
  await host(images.join(''), { 'cross-origin-embedder-policy': 'require-corp' });
  expect(await page.evaluate('[...document.images].map((image) => image.naturalWidth)')).toEqual(ids.map(() => 480));

  for (const id of ids) {
    await page.goto(`${site.url}/embed/${id}`);
    for (const [width, height] of [
      [280, 320],
      [560, 240],
      [420, 560],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [page.getByRole('link'), page.getByRole('img'), page.getByRole('slider')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  for (const path of [ids[3], 'none']) {
    await page.goto(`${site.url}/embed/${path}`);
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    }
  }
});

test("a game's page gives the picture of the ply shown, and code that works on another site", async ({
  site,
  visit,
  host,
  context,
}) => {
  const { id } = await gameOf(site, ['f5', 'd6', 'c3']);
  const page = await visit(`/games/${id}`, PHONE);
  await page.getByRole('button', { name: 'Previous move' }).click();
  const menu = page.getByRole('button', { name: 'Download' });
  await menu.click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /^Picture/ }).click();
  expect((await saving).suggestedFilename()).toBe(`${id}-2.svg`);
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('Move 2: White d6');

  await expect(page.getByRole('menu')).toBeHidden();
  await menu.click();
  await page.getByRole('menuitem', { name: 'Show on another site' }).press('Enter');
  await expect(page.getByLabel('Address of this picture')).toHaveValue(`${site.url}/v1/games/${id}/board.svg?ply=2`);
  const code = await page.getByLabel('HTML for the replay').inputValue();
  await expectAccessible(page);
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();

  const frame = (await host(code)).frameLocator('iframe');
  await expect(frame.getByRole('status')).toHaveText('Move 2: White d6 Live');
  const opening = context.waitForEvent('page');
  await frame.getByRole('link', { name: 'Full game' }).click();
  await expect(await opening).toHaveURL(`${site.url}/games/${id}?ply=2`);
  await expect((await opening).getByRole('button', { name: 'Download' })).toBeVisible();
});
