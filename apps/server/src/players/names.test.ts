import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, ada;
beforeAll(async () => {
  server = await startTestServer();
  ada = await server.player();
});
afterAll(() => server.stop());

const register = (name) => server.call('POST', '/v1/players', { body: { name } });
const label = (name) => server.call('POST', '/v1/games', { token: ada.token, body: { name } });
const key = (name) => server.call('POST', '/v1/keys', { token: ADMIN_TOKEN, body: { name, role: 'analyst' } });
const refusal = (words) =>
  problem(400, 'invalid-request', { problems: [{ path: 'name', message: expect.stringContaining(words) }] });

describe.each([
  ['a player', register],
  ['a label', label],
  ['a key', key],
])('the name of %s', (_, create) => {
  it('must show something', async () => {
    for (const name of ['\u200b', '\u3164', ' \u2800 ', '\u200d\ufe0f', '\u0301', '\u{e0041}'])
      expect(await create(name)).toMatchObject(refusal('must be visible'));
  });

  it('is refused for a hidden character, which the message names', async () => {
    for (const code of ['001B', '000A', '0085', '200B', '200F', '2028', '202E', '2067'])
      expect(await create(`A${String.fromCharCode(parseInt(code, 16))}da`)).toMatchObject(refusal(`U+${code}`));
  });

  it('may be in any script', async () => {
    for (const name of ['علی\u200cرضا', '❤\ufe0f\u200d🔥', 'Zoe\u0308', 'שָׂרָה', '山田\u3000花子'])
      expect(await create(name)).toMatchObject({ status: 201 });
  });
});

it.each([
  ['greedy', 'the bot `greedy`'],
  [' MCTS ', 'the bot `mcts`'],
  ['ｓｔｒｏｎｇ', 'the bot `strong`'],
  ['ran\u200bdom\u3164', 'the bot `random`'],
  ['gr\u0435\u0435dy', 'the bot `greedy`'],
  ['Greedy bot', 'the bot `greedy`'],
  ['lookahead (bot)', 'the bot `lookahead`'],
  ['anonymous', '`Anonymous`'],
  ['（Erased）', '`(erased)`'],
  ['?', '`?`'],
])('lets no player be called %j', async (name, words) => {
  expect(await register(name)).toMatchObject(refusal(words));
});

it.each(['Armstrong', 'Greedy Joe', 'My bot', 'Сергей bot', 'Я'])('lets a player be called %s', async (name) => {
  expect(await register(name)).toMatchObject({ status: 201, body: { name } });
});

it("lets a label or a key have a bot's id", async () => {
  expect([await label('greedy'), await key('greedy')]).toMatchObject([{ status: 201 }, { status: 201 }]);
});
