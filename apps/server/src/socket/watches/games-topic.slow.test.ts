import { setTimeout as sleep } from 'node:timers/promises';
import { QueryBus } from '@nestjs/cqrs';
import { holdProjections, Projections } from '@outflank/event-store';
import { twoPlayers, until, WIPE_OUT } from '../../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../../test/server';
import { countQueries, stopWatches, watch } from '../../../../../test/watches';

let writer, node;
beforeAll(async () => {
  writer = await startTestServer();
  node = await writer.startNode();
});
afterEach(() => {
  stopWatches();
  jest.restoreAllMocks();
});
afterAll(() => writer.stop());

const projected = () => writer.app.get(Projections).catchUp('lobby');
const players = (count) => Promise.all(Array.from({ length: count }, (_, i) => writer.player(`Player ${i}`)));

it('shows each caller what the route does, through every kind of change on another node', async () => {
  const [ada, bo, cy] = await players(3);
  const filters = [
    { limit: 2 },
    { status: 'waiting', limit: '1' },
    { status: 'playing', limit: 1 },
    { status: 'ended' },
    { player: bo.id, limit: 1 },
    { turn: bo.id, limit: 1 },
    { reservedFor: cy.id, status: 'waiting' },
    { search: 'ours' },
  ];
  const tokens = [undefined, ada.token, bo.token, cy.token, ADMIN_TOKEN];
  const watches = await Promise.all(
    filters.flatMap((filter) => tokens.map((token) => watch(node, 'games', filter, token))),
  );
  const step = async (change) => {
    const result = await change;
    await projected();
    for (const each of watches) await each.agrees();
    return result;
  };
  const act = ({ id }, action, { token }, body?) => step(writer.post(`/v1/games/${id}/${action}`, token, body));
  const seats = { black: ada, white: bo };

  const hidden = await step(writer.game(seats, { listed: false, name: 'ours' }));
  const open = await step(writer.game(seats));
  const [moved] = await step(writer.play(hidden, seats, ['f5']));
  await step(writer.play(open, seats, ['f5']));
  await step(writer.play(moved, seats, ['d6']));
  const invitation = { variant: 'rolit', listed: false, reserved: { red: cy.id } };
  const { state: waiting } = await step(writer.post('/v1/games', ada.token, invitation));
  await act(waiting, 'join', ada);
  await act(waiting, 'join', bo);
  await step(writer.game({ black: bo, white: cy }));
  await act(waiting, 'leave', bo);
  await act(hidden, 'resign', ada);
  await act(open, 'resign', bo);
  await act(open, 'void', { token: ADMIN_TOKEN });

  const ofStrangers = watches.filter(
    (_, index) => tokens[index % tokens.length] === undefined || tokens[index % tokens.length] === cy.token,
  );
  expect(ofStrangers.flatMap(({ texts }) => texts).join()).not.toContain(hidden.id);
  for (const { texts } of watches) {
    const contents = texts.map((text) => JSON.stringify({ ...JSON.parse(text), asOf: 0 }));
    expect(contents.filter((content, index) => content === contents[index - 1])).toEqual([]);
  }
});

it('reads only the lists that a move concerns, and the public one once for all who are signed in', async () => {
  const all = await players(20);
  const pairs = Array.from({ length: 10 }, (_, i) => ({ black: all[2 * i], white: all[2 * i + 1] }));
  const games = [];
  for (const [index, seats] of pairs.entries()) games.push(await writer.game(seats, { listed: index % 2 === 1 }));
  await projected();
  const queries = countQueries(node);
  const own = await Promise.all(all.map(({ id, token }) => watch(node, 'games', { player: id }, token)));
  const lobby = await Promise.all(all.map(({ token }) => watch(node, 'games', { status: 'playing', limit: 3 }, token)));
  const readsFor = async (index) => {
    await queries.settled();
    queries.reset();
    await writer.play(games[index], pairs[index], ['f5']);
    await projected();
    await queries.settled();
    return queries.lists();
  };

  expect(await readsFor(1)).toBe(2);
  expect(await readsFor(9)).toBe(2 + 1);
  // Each of its two players also has it among their own unlisted games.
  expect(await readsFor(8)).toBe(2 + 2);
  expect(own.map(({ texts }) => texts.length)).toEqual(all.map((_, i) => ([1, 8, 9].includes(i >> 1) ? 2 : 1)));
  for (const each of [...own, ...lobby]) await each.agrees();
});

it("reads many players' own lists in one query, and gives each their own", async () => {
  const all = await players(6);
  const filtersOf = (id) => [{ player: id, limit: 1 }, { turn: id }, { reservedFor: id, status: 'waiting' }];
  const queries = countQueries(node);
  const watches = await Promise.all(
    all.flatMap(({ id, token }) => filtersOf(id).map((filter) => watch(node, 'games', filter, token))),
  );
  await queries.settled();
  await writer.database.dataSource.transaction(async (manager) => {
    await holdProjections(manager, ['lobby']);
    for (const [index, black] of all.entries()) {
      const white = all[(index + 1) % all.length];
      await writer.game({ black, white }, { listed: index % 2 === 0 });
      await writer.post('/v1/games', black.token, { listed: false, reserved: { white: white.id } });
    }
    queries.reset();
  });
  await projected();
  await queries.settled();
  expect([queries.count('games'), queries.lists()]).toEqual([3, 18]);
  for (const each of watches) {
    expect(each.value().games).toHaveLength(1);
    await each.agrees();
  }
});

it('asks nothing once the last watch has stopped', async () => {
  const queries = countQueries(node);
  await Promise.all([watch(node, 'games'), watch(node, 'tournaments'), watch(node, 'pools')]);
  await queries.settled();
  stopWatches();
  await writer.game(await twoPlayers(writer));
  await projected();
  queries.reset();
  await sleep(600);
  expect((['polls', 'games', 'tournaments', 'seeks'] as const).map(queries.count)).toEqual([0, 0, 0, 0]);
});

it('misses no change while the projection lags', async () => {
  const seats = await twoPlayers(writer);
  const queries = countQueries(node);
  const mine = await watch(node, 'games', { player: seats.black.id });
  await writer.database.dataSource.transaction(async (manager) => {
    await holdProjections(manager, ['lobby']);
    await writer.game(seats);
    await queries.settled();
  });
  await until(() => mine.texts.length > 1);
  expect(mine.value().games).toMatchObject([{ status: 'playing' }]);
});

it('misses no change that is reported while the list is being read', async () => {
  const seats = await twoPlayers(writer);
  const game = await writer.game(seats);
  await projected();
  const queries = countQueries(node);
  await watch(node, 'games', { status: 'ended' });
  await queries.settled();
  const bus = node.app.get(QueryBus);
  const execute = bus.execute.bind(bus);
  jest.spyOn(bus, 'execute').mockImplementationOnce(async (query) => {
    const early = await execute(query);
    await writer.play(game, seats, ['f5']);
    await projected();
    await queries.settled();
    return early;
  });
  const mine = await watch(node, 'games', { player: seats.black.id });
  await until(() => mine.texts.length > 1);
  expect(mine.value().games).toMatchObject([{ ply: 1 }]);
});

it('shows a paired seek to its seeker', async () => {
  const [ada, bo] = await players(2);
  const mine = await watch(node, 'games', { reservedFor: ada.id, status: 'playing', limit: 1 }, ada.token);
  await node.post('/v1/seeks', ada.token, {});
  const { state } = await writer.post('/v1/seeks', bo.token, {});
  await until(() => mine.texts.length > 1);
  expect(mine.value().games).toMatchObject([{ id: state.id }]);
});

it("follows a rematch, and keeps an unlisted game's from strangers", async () => {
  const seats = await twoPlayers(writer);
  const game = await writer.game(seats, { listed: false });
  await writer.play(game, seats, WIPE_OUT);
  await expect(watch(node, 'rematch', { id: game.id })).rejects.toMatchObject({ code: 'not-seated' });
  const rematch = await watch(node, 'rematch', { id: game.id }, seats.white.token);
  expect(rematch.value()).toEqual({ state: null, refusal: null });
  for (const [{ token }, status] of [
    [seats.black, 'waiting'],
    [seats.white, 'playing'],
  ]) {
    await writer.post(`/v1/games/${game.id}/rematch`, token);
    await until(() => rematch.value().state?.status === status);
    await rematch.agrees();
  }
});
