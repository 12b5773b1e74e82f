import { OutflankClient } from '@outflank/client';
import { member, PASSWORD, resetTokenFor, setLogin, signIn, statusesOf, useReset } from '../../../../test/accounts';
import { problem, startTestServer } from '../../../../test/server';
import { RATE_LIMITS, RATES } from '../rate-limits/rates';

// With no refill, so that a slow machine counts as a fast one does.
const rateLimits = { ...RATE_LIMITS, rates: { ...RATES, passwords: { ...RATES.passwords, perMinute: 0.01 } } };

let server, other;
let addresses = 0;
beforeAll(async () => {
  server = await startTestServer({ rateLimits, trustedProxies: ['loopback'] });
  other = await server.startNode();
});
afterAll(() => server.stop());

const newAddress = () => ({ 'x-forwarded-for': `192.0.2.${++addresses}` });
const wrong = ({ username }) => ({ username, password: 'not the password' });

/** Sends them all at once, and counts the answers by status. */
async function tally(count, send) {
  const counts = {};
  for (const { status } of await Promise.all(Array.from({ length: count }, (_, n) => send(n))))
    counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}
const onBoth = (n) => (n % 2 ? server : other);
const letPass = (seconds) =>
  server.database.pool.query('UPDATE password_guesses SET clear_at = clear_at - make_interval(secs => $1)', [seconds]);

it.each([
  ['a username', () => member(server)],
  ['a username that nobody has', () => ({ username: 'nobody', password: PASSWORD })],
])('allows an address ten parallel guesses at %s, across nodes and spellings', async (_what, make) => {
  const [login, from] = [await make(), newAddress()];
  const spelt = (n) => ({ username: n % 3 ? login.username : login.username.toUpperCase() });
  expect(await tally(30, (n) => signIn(onBoth(n), wrong(spelt(n)), from))).toEqual({ 401: 10, 429: 20 });

  const refused = await signIn(server, login, from);
  expect(refused).toMatchObject(problem(429, 'rate-limited'));
  expect(refused.headers['retry-after']).toBe(String(refused.body.retryAfter));
  expect(refused.body.retryAfter).toBeLessThanOrEqual(60);
  await letPass(refused.body.retryAfter);
  expect((await signIn(server, wrong(login), from)).status).toBe(401);
});

it("leaves the owner's sessions and sign-in alone while a stranger guesses", async () => {
  const [ada, stranger] = [await member(server), newAddress()];
  await tally(40, () => signIn(server, wrong(ada), stranger));
  expect(await statusesOf(server, ada.token)).toEqual([200]);
  expect((await signIn(server, ada, newAddress())).status).toBe(201);
});

it('allows all addresses twenty guesses, after which the owner can still change the login, or use a reset', async () => {
  const ada = await member(server);
  expect(await tally(30, (n) => signIn(onBoth(n), wrong(ada), newAddress()))).toEqual({ 401: 20, 429: 10 });
  expect((await signIn(server, ada, newAddress())).body.retryAfter).toBeLessThanOrEqual(30);

  const same = { username: ada.username, password: PASSWORD };
  expect((await setLogin(server, ada.token, { ...same, currentPassword: PASSWORD })).status).toBe(200);
  await useReset(server, { ...same, token: await resetTokenFor(server, ada.id) });
  expect((await signIn(server, ada, newAddress())).status).toBe(201);
});

it("counts a session's wrong current passwords, which keep nobody else out", async () => {
  const ada = await member(server);
  const { token: stolen } = (await signIn(server, ada)).body;
  const change = (node, token, currentPassword) =>
    setLogin(node, token, { username: ada.username, password: PASSWORD, currentPassword });
  expect(await tally(25, (n) => change(onBoth(n), stolen, 'a guess'))).toEqual({ 403: 10, 429: 15 });
  expect((await change(server, ada.token, PASSWORD)).status).toBe(200);
});

it('does not count right passwords', async () => {
  const [ada, from] = [await member(server), newAddress()];
  expect(await tally(30, (n) => signIn(onBoth(n), ada, from))).toEqual({ 201: 30 });
});

it('lets in twelve at one address who each mistype twice, and stops one who tries many usernames', async () => {
  const club = newAddress();
  const members = await Promise.all(Array.from({ length: 12 }, () => member(server)));
  expect(await tally(24, (n) => signIn(server, wrong(members[n % 12]), club))).toEqual({ 401: 24 });
  expect(await tally(12, (n) => signIn(server, members[n], club))).toEqual({ 201: 12 });
  expect(await tally(50, (n) => signIn(server, wrong({ username: `name ${n}` }), club))).toEqual({ 401: 36, 429: 14 });
});

it('has the SDK report a wait, and not guess again', async () => {
  const send = jest.fn((request) => fetch(request));
  const { accounts } = new OutflankClient({ url: server.url, fetch: send });
  const login = wrong({ username: 'somebody' });
  await tally(10, () => signIn(server, login));
  await letPass(45);
  await expect(accounts.signIn(login)).rejects.toMatchObject({ status: 429 });
  expect(send).toHaveBeenCalledTimes(1);
});

it('forgets guesses that no longer count', async () => {
  await signIn(server, wrong({ username: 'earlier' }), newAddress());
  await letPass(600);
  await signIn(server, wrong({ username: 'later' }), newAddress());
  expect((await server.database.pool.query('SELECT FROM password_guesses')).rowCount).toBe(2);
});
