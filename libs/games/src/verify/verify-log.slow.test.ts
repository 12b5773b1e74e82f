import { EventStore } from '@outflank/event-store';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { catalogueWithout, tamper, twoPlayers, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';
import { verifyLog } from './verify-log';

let server, seats, stream;
beforeEach(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
  const game = await server.game(seats, { variant: 'tournament' });
  await server.play(game, seats, WIPE_OUT);
  stream = `game/${game.id}`;
  await server.game(seats);
});
afterEach(() => server.stop());

const verify = (catalogue = createCatalogue()) => verifyLog(server.database, catalogue);
const head = () => server.app.get(EventStore).head();

it('decides every kind of command again, chance included', async () => {
  for (let n = 0; n < 8; n++) await server.game(seats, { rules: { 'starting-player': { seat: 'random' } } });
  const passed = await server.game(seats, { rules: WHITE_IS_STUCK, reserved: { white: seats.white.id } });
  await server.play(passed, seats, ['C1', 'pass']);
  await server.post(`/v1/games/${passed.id}/resign`, seats.white.token);
  const { state } = await server.post('/v1/games', seats.black.token, { seat: 'white' });
  await server.post(`/v1/games/${state.id}/leave`, seats.black.token);
  expect(await verify()).toEqual({
    games: 12,
    events: await head(),
    skipped: 0,
    missing: [],
    mismatches: [],
    unlisted: 0,
  });
});

it.each([
  ['a flip', `data = jsonb_set(data, '{flipped}', '["e5", "e4"]')`, 5, 5, /the rules give/],
  ['a move', `data = jsonb_set(data, '{square}', '"a1"')`, 6, 6, /no-flips/],
  ['a winner', `data = jsonb_set(data, '{winners}', '["white"]')`, 14, 13, /the rules give/],
  ['an actor', 'actor = gen_random_uuid()', 7, 7, /not-seated/],
  ["one event's actor within a command", 'actor = NULL', 14, 14, /another command/],
  ['the rules', `data = jsonb_set(data, '{versions,empties-to-winner}', '2')`, 1, 1, /the rules give/],
  ['a variant', `data = jsonb_set(data, '{variant,revision}', '2')`, 1, 1, /lacks the game's variant/],
  ['data, beyond reading', `data = '{}'`, 1, 1, /cannot be decided again/],
  ["a command's end", 'ends_command = false', 14, 14, /incomplete/],
])('catches a change to %s, and goes on', async (_what, change, changed, version, message) => {
  await tamper(server, `UPDATE events SET ${change} WHERE stream = $1 AND version = $2`, [stream, changed]);
  expect(await verify()).toMatchObject({
    games: 2,
    mismatches: [{ stream, version, message: expect.stringMatching(message) }],
  });
});

it('catches a change to the rules of a published revision', async () => {
  await tamper(
    server,
    `UPDATE events SET data = jsonb_set(data, '{resolved,rules}', '{}') WHERE stream = 'variant/tournament'`,
  );
  expect((await verify()).mismatches).toMatchObject([{ stream, version: 1 }]);
});

it('catches missing events, in the sequence and in their stream', async () => {
  const { sequence } = (await server.app.get(EventStore).readStream(stream))[5];
  await tamper(server, 'DELETE FROM events WHERE stream = $1 AND version IN (6, 7)', [stream]);
  expect((await verify()).mismatches).toMatchObject([
    { sequence, stream: null, message: `The log lacks sequences ${sequence} to ${sequence + 1}.` },
    { stream, version: 8, message: 'The stream lacks version 6.' },
  ]);
});

it('skips a game whose module is not loaded', async () => {
  expect(await verify(catalogueWithout('empties-to-winner'))).toMatchObject({
    games: 2,
    skipped: 1,
    missing: [{ id: 'empties-to-winner', version: 1, games: 1 }],
    mismatches: [],
  });
});

it('reads a log of many pages, and lists only so many mismatches', async () => {
  const copies = `
    INSERT INTO events (sequence, at, version, schema_version, ends_command, actor, stream, type, command, data)
    SELECT $2::bigint + (n - 1) * 14 + version, at, version, schema_version, ends_command, actor,
      'game/' || md5(n::text)::uuid, type, CASE WHEN n > 200 THEN 'Cheat' ELSE command END, data
    FROM events, generate_series(1, 1205) n WHERE stream = $1`;
  await tamper(server, copies, [stream, await head()]);
  const { mismatches, ...counts } = await verify();
  expect([counts, mismatches.length]).toEqual([
    { games: 1207, events: await head(), skipped: 0, missing: [], unlisted: 5 },
    1000,
  ]);
});
