import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import ts from 'typescript';
import { ADMIN_TOKEN, startTestServer } from '../../../test/server';
import { all } from '../test/set-up';
import * as sdk from '.';

const root = join(__dirname, '../../..');
const examples = [...readFileSync(join(root, 'docs/client/client.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)]
  .map(([, code]) => code)
  .join('\n');

let server, ada, client, admin;
beforeAll(async () => {
  server = await startTestServer();
  ada = await server.player();
  client = new sdk.OutflankClient({ url: server.url, token: ada.token });
  admin = client.with({ token: ADMIN_TOKEN });
});
afterAll(() => server.stop());

it.each([
  ['standard', { black: 0, white: 0 }, ['f5', 'd6', 'c3']],
  ['santorini', { blue: 0, white: 0 }, ['place a1', 'place a2', 'place e5', 'place e4', 'move a1 b1', 'build c1']],
])('steps through a game of %s as the server does', async (variant, sides, moves) => {
  const seats = Object.fromEntries(Object.keys(sides).map((seat) => [seat, ada]));
  const game = await server.game(seats, { variant });
  await server.play(game, seats, moves);
  const history = await client.games.history(game.id);
  expect(history.moves.map(({ move }) => move)).toEqual(moves);
  for (let ply = 0; ply <= moves.length; ply++)
    expect(history.atPly(ply).state).toEqual(await client.games.get(game.id, { ply }));
  expect(history.atPly(moves.length + 1)).toBeUndefined();
});

it('keeps an automatic pass with the move that led to it', async () => {
  const rules = { 'auto-pass': {}, 'start-position': { board: ['XO.', '___', 'XO.'] } };
  const { events, state } = await client.variants.preview({ rules, moves: ['c1'] });
  const started = events.findIndex(({ type }) => type === 'GameStarted');
  const start = (await client.variants.preview({ rules })).state;
  const states = { [started]: start, [events.length - 1]: state };
  const history = new sdk.GameHistory(events.map((event, index) => ({ ...event, state: states[index] })));
  expect(history.atPly(1).moves.map(({ move }) => move)).toEqual(['c1', 'pass']);
  expect(history.atPly(2)).toBe(history.atPly(1));
});

it('pages through the lobby and the feed', async () => {
  const made = [];
  for (let count = 0; count < 5; count++) made.push(await client.games.create({ name: 'paged' }));
  while ((await client.games.page()).asOf < made[4].events[0].sequence) await sleep(20);
  const listed = await all(client.games.list({ name: 'paged', limit: 2 }));
  expect(listed.map(({ id }) => id)).toEqual(made.map(({ state }) => state.id).reverse());

  const pages = [];
  for await (const page of admin.feed.pages({ limit: 7 })) if (pages.push(page) === 1) await client.games.create();
  const sequences = pages.flatMap(({ events }) => events.map(({ sequence }) => sequence));
  expect(sequences).toEqual(Array.from({ length: pages[0].head }, (_, index) => index + 1));
  expect(await all(admin.feed.events({ after: pages.at(-1).next }))).toMatchObject([{ type: 'GameCreated' }]);
});

it("prints what the manual's examples say that they print", async () => {
  const printed = [];
  const code = examples
    .replace(/^import (.*) from .*/m, 'const $1 = sdk;')
    .replace('http://127.0.0.1:3000', server.url);
  const run = new Function('sdk', 'console', `return (async () => {${code}})()`);
  await run(sdk, { log: (...parts) => printed.push(parts.join(' ')) });
  expect(printed).toEqual([...code.matchAll(/console\.log\(.* \/\/ (.*)/g)].map(([, text]) => text));
});

it("compiles, with the manual's examples, for a browser that has nothing of Node", () => {
  const file = join(root, 'libs/client/examples.ts');
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    types: [],
    paths: { 'outflank/client': [join(__dirname, 'index.ts')] },
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path === file ? examples : readFile(path));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([]);
});
