import { Projections } from '@outflank/event-store';
import { clientOf, lastGames, newTournament, pointsOf } from '../../../../libs/tournaments/test/club';
import { publish, typesOf, WIPE_OUT } from '../../../../test/games';
import { playerWithLogin } from '../../../../test/logins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, other;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
});
afterAll(() => server.stop());

const SWISS = { name: 'Club evening', variant: 'standard', system: 'swiss' };
const create = (body, token = ADMIN_TOKEN, headers = {}) =>
  server.call('POST', '/v1/tournaments', { token, headers, body: { ...SWISS, ...body } });
const stateOf = ({ gameId }) => server.get(`/v1/games/${gameId}`);

it.each([
  ['standard', 'swiss', 5, 4],
  ['santorini', 'round-robin', 4, 3],
])(
  'plays %s as a %s of %i to its end, reading each result at once on another node',
  async (variant, system, size, rounds) => {
    const club = await newTournament(server, size, { variant, system });
    expect(await club.read()).toMatchObject({ status: 'waiting', players: size, plannedRounds: rounds });
    for (let round = 1; round <= rounds; round++) {
      const games = lastGames(await clientOf(other, ADMIN_TOKEN).tournaments.pair(club.id));
      const tournament = { id: club.id, round };
      expect(await stateOf(games[0])).toMatchObject({ status: 'waiting', reserved: games[0].seats, tournament });
      for (const game of games) await club.finish(game);
    }
    const ended = await club.read(other);
    const meetings = ended.rounds.flatMap(({ games }) => games.map(({ seats }) => Object.values(seats).sort().join()));
    expect([ended.status, new Set(meetings).size]).toEqual(['ended', 2 * rounds]);
    expect(ended.standings.reduce((sum, { points }) => sum + points, 0)).toBe(rounds * Math.ceil(size / 2));
    expect(await club.read()).toEqual(ended);
    await expect(club.pair()).rejects.toMatchObject({ status: 422, code: 'tournament-over' });
  },
);

it("breaks ties by Brightwell's quotient under `tournament` and its descendants", async () => {
  await publish(server, { name: 'child', extends: 'tournament' });
  await publish(server, { name: 'grandchild', extends: 'child' });
  expect((await create({})).body.tieBreak).toBe('buchholz');
  expect((await create({ tieBreak: 'sonneborn-berger' })).body.tieBreak).toBe('sonneborn-berger');
  const club = await newTournament(server, 3, { variant: 'grandchild' });
  const [game] = await club.pair();
  await club.finish(game, WIPE_OUT);
  const { standings, rounds } = await club.read();
  expect(standings).toMatchObject([
    { player: { id: game.seats.black }, points: 1, tieBreak: 64 },
    { player: { id: rounds[0].bye }, points: 1, tieBreak: 32 + 6 },
    { player: { id: game.seats.white }, points: 0, tieBreak: 6 },
  ]);
});

it('keeps its revision when the variant is published again and retired', async () => {
  await publish(server, { name: 'house', extends: 'standard' });
  const club = await newTournament(server, 2, { variant: 'house' });
  await publish(server, { name: 'house', extends: 'mini' });
  await server.post('/v1/variants/house/retire', ADMIN_TOKEN);
  expect((await stateOf((await club.pair())[0])).variant).toEqual({ name: 'house', revision: 1 });
  expect(await create({ variant: 'house' })).toMatchObject(problem(409, 'variant-retired'));
});

it.each([
  [{ variant: 'nothing' }, 404, 'not-found'],
  [{ variant: 'santorini-three' }, 422, 'invalid-tournament'],
  [{ variant: 'santorini', tieBreak: 'brightwell' }, 422, 'invalid-tournament'],
  [{ rules: { clock: { initialSeconds: -1 } } }, 422, 'invalid-variant'],
  [{ rated: true, rules: { 'board-size': { rows: 6, columns: 6 } } }, 422, 'rated-rules-fixed'],
  [{ rounds: 0 }, 400, 'invalid-request'],
  [{ name: 'a\u202eb' }, 400, 'invalid-request'],
])('refuses to create one with %j', async (body, status, code) => {
  await publish(server, { name: 'santorini-three', extends: 'santorini', rules: { 'three-players': {} } });
  expect(await create(body)).toMatchObject(problem(status, code));
});

it('lets a guest enter only an unrated one, and only its organiser or an admin run it', async () => {
  const [organiser, member, guest] = [
    await playerWithLogin(server),
    await playerWithLogin(server),
    await server.player(),
  ];
  expect(await create({}, guest.token)).toMatchObject(problem(403, 'login-required'));
  const { status, body } = await create({ rated: true }, organiser.token);
  expect([status, body.organiser]).toEqual([201, { id: organiser.id, name: 'Ada' }]);
  const [own, members, guests] = [organiser, member, guest].map(({ token }) => clientOf(server, token).tournaments);
  await expect(guests.enter(body.id)).rejects.toMatchObject({ status: 403, code: 'login-required' });
  for (const each of [own, members, members]) await each.enter(body.id);

  const [game] = lastGames(await own.pair(body.id));
  expect((await stateOf(game)).rated).toBe(true);
  for (const attempt of [
    () => members.pair(body.id),
    () => members.end(body.id),
    () => members.withdraw(body.id, organiser.id),
    () => members.setResult(body.id, game.gameId, { outcome: 'forfeit' }),
  ])
    await expect(attempt()).rejects.toMatchObject({ status: 403, code: 'forbidden' });

  await server.call('DELETE', '/v1/players/me', organiser);
  const after = await clientOf(server, ADMIN_TOKEN).tournaments.end(body.id);
  expect(after).toMatchObject({ name: null, organiser: { name: null }, status: 'ended' });
  expect(pointsOf(after)).toEqual({ [member.id]: 1, [organiser.id]: 0 });
  expect((await server.database.pool.query(`SELECT FROM events WHERE data::text ~ 'Club evening|Ada'`)).rowCount).toBe(
    0,
  );
});

it('acts once on a repeated idempotency key', async () => {
  const headers = { 'idempotency-key': 'once' };
  const [first, again] = [await create({}, ADMIN_TOKEN, headers), await create({}, ADMIN_TOKEN, headers)];
  expect(again.body).toEqual(first.body);
  expect(await create({ rounds: 2 }, ADMIN_TOKEN, headers)).toMatchObject(problem(409, 'idempotency-key-reused'));

  const club = await newTournament(server, 4);
  for (const game of lastGames(await club.admin.pair(club.id, { idempotencyKey: 'one' }))) await club.finish(game);
  expect((await club.admin.pair(club.id, { idempotencyKey: 'one' })).round).toBe(1);
});

it('takes late entries, and pairs nobody who is withdrawn or suspended', async () => {
  const club = await newTournament(server, 4);
  const [waiting, running] = await club.pair();
  await club.send(waiting, 'black', 'join');
  await club.start(running);
  await clientOf(server, club.playerIn(waiting, 'black').token).tournaments.withdraw(club.id);
  expect(lastGames(await club.admin.withdraw(club.id, running.seats.white))).toMatchObject([
    { status: 'ended', result: { by: 'forfeit', points: { black: 0, white: 1 } } },
    { status: 'playing', result: null },
  ]);
  await club.send(running, 'white', 'resign');
  await other.call('PUT', `/v1/players/${waiting.seats.white}/suspension`, { token: ADMIN_TOKEN });
  await expect(club.pair()).rejects.toMatchObject({ code: 'no-round-left' });

  const late = await server.player('Late');
  await clientOf(server, late.token).tournaments.enter(club.id);
  const [game, ...others] = await club.pair();
  expect([Object.values(game.seats).sort(), others]).toEqual([[running.seats.black, late.id].sort(), []]);
});

it('lets the organiser decide a running game and correct an old one, and logs both results', async () => {
  const club = await newTournament(server, 4, { rounds: 2 });
  const [played, running] = await club.pair();
  await club.finish(played);
  await club.start(running);
  const forfeit = club.admin.setResult(club.id, running.gameId, { outcome: 'forfeit' });
  await expect(forfeit).rejects.toMatchObject({ code: 'game-already-started' });
  await club.admin.setResult(club.id, running.gameId, { outcome: 'both-lose' });
  expect((await stateOf(running)).result).toMatchObject({ outcome: 'void', reason: 'called-off' });

  await club.pair();
  const score = { black: 20, white: 44 };
  const after = await club.admin.setResult(club.id, played.gameId, { outcome: 'win', winner: 'white', score });
  expect(after.rounds[0].games[0].result).toEqual({ points: { black: 0, white: 1 }, score, by: 'organiser' });
  expect(after.standings[0]).toMatchObject({ player: { id: played.seats.white }, points: 1 });
  const events = (await club.events()).filter(({ data }) => data.gameId === played.gameId);
  expect(typesOf({ events })).toEqual(['ResultRecorded', 'ResultSet']);

  await server.app.get(Projections).rebuild('tournaments');
  const { rows } = await server.database.pool.query(
    `SELECT t.name, t.players, seat, points, score, decided_by FROM analytics.tournament_results
     JOIN analytics.tournaments t ON t.id = tournament_id WHERE game_id = $1 ORDER BY seat`,
    [played.gameId],
  );
  expect(rows).toMatchObject([
    { name: 'Club evening', players: 4, seat: 'black', points: 0, score: 20, decided_by: 'organiser' },
    { seat: 'white', points: 1, score: 44 },
  ]);
});

it('lets no organiser spare a player the loss of a rated game', async () => {
  const players = [await playerWithLogin(server), await playerWithLogin(server)];
  const club = await newTournament(server, players, { rated: true, variant: 'mini' });
  const [game] = await club.pair();
  await club.start(game);
  const decided = await club.admin.setResult(club.id, game.gameId, { outcome: 'win', winner: 'black' });
  expect([decided.status, lastGames(decided)[0].status]).toEqual(['ended', 'playing']);
  expect((await club.admin.page({ player: game.seats.black })).tournaments).toMatchObject([{ game: null }]);

  await club.send(game, 'black', 'resign');
  expect((await server.get('/v1/ratings?variant=mini')).ratings).toMatchObject([
    { player: { id: game.seats.white }, games: 1 },
    { player: { id: game.seats.black }, games: 1 },
  ]);
  expect(pointsOf(await club.read())).toEqual({ [game.seats.black]: 1, [game.seats.white]: 0 });
});

it("gives analysts a Swiss's points as the standings have them", async () => {
  const club = await newTournament(server, 5, { rounds: 1 });
  for (const game of await club.pair()) await club.finish(game);
  const points = pointsOf(await club.read());
  await server.app.get(Projections).catchUp('tournaments');
  const { rows } = await server.database.pool.query(
    'SELECT json_object_agg(player_id, points) AS points FROM analytics.tournament_results WHERE tournament_id = $1',
    [club.id],
  );
  expect(rows).toEqual([{ points }]);
});

it('cancels waiting games at an early end, and counts the running ones', async () => {
  const club = await newTournament(server, 6);
  const [, running, voided] = await club.pair();
  await club.start(running);
  await server.post(`/v1/games/${voided.gameId}/void`, ADMIN_TOKEN);
  await club.admin.end(club.id);
  await club.send(running, 'black', 'resign');
  expect(lastGames(await club.read())).toMatchObject([
    { status: 'ended', result: { by: 'cancelled' } },
    { result: { by: 'play', points: { white: 1 } } },
    { result: { by: 'void', points: { black: 0.5, white: 0.5 } } },
  ]);
});

it("lists a player's tournaments at once, with their game", async () => {
  const older = await newTournament(server, 2);
  const club = await newTournament(server, older.players);
  const [game] = await club.pair();
  await club.send(game, 'white', 'join');
  const { tournaments } = clientOf(other);
  const first = await tournaments.page({ player: game.seats.white, limit: 1 });
  expect(first.tournaments).toMatchObject([
    { id: club.id, status: 'playing', players: 2, game: { id: game.gameId, status: 'waiting', seated: true } },
  ]);
  expect(await tournaments.page({ player: game.seats.white, after: first.next })).toMatchObject({
    tournaments: [{ id: older.id, name: 'Club evening', game: null }],
    next: null,
  });
});

it('answers 304 until something changes', async () => {
  const club = await newTournament(server, 2);
  const [game] = await club.pair();
  const path = `/v1/tournaments/${club.id}`;
  const headers = { 'if-none-match': (await server.call('GET', path)).headers.etag };
  expect((await other.call('GET', path, { headers })).status).toBe(304);
  await club.send(game, 'black', 'join');
  expect(lastGames((await other.call('GET', path, { headers })).body)[0].seated).toEqual(['black']);
  expect(await server.call('GET', '/v1/tournaments/nothing')).toMatchObject(problem(404, 'not-found'));
});

it('refuses a score that contradicts the outcome under Buchholz, where fewer discs win', async () => {
  const club = await newTournament(server, 2, { variant: 'anti', tieBreak: 'buchholz' });
  const [{ gameId }] = await club.pair();
  const wins = (winner) =>
    club.admin.setResult(club.id, gameId, { outcome: 'win', winner, score: { black: 20, white: 44 } });
  await expect(wins('white')).rejects.toMatchObject({ status: 422, code: 'invalid-result' });
  expect(lastGames(await wins('black'))[0].result.points).toEqual({ black: 1, white: 0 });
});
