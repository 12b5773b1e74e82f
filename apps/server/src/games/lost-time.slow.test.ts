import { setTimeout as sleep } from 'node:timers/promises';
import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { Database } from '@outflank/database';
import { verifyLog } from '@outflank/games';
import { schemas } from '..';
import { startFaultyProxy } from '../../../../libs/event-store/test/faulty-proxy';
import { BOT_THREADS } from '../../../../libs/games/src/bots/bot-threads';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { commandsOf, gameWithBots, publish, race, stateWhen, twoPlayers } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { problem, startNode, startTestServer } from '../../../../test/server';

const plugin = save(pluginFolder(), 'rules.cjs', pluginSource(moduleSource('test.idle')));
const clock = (initialSeconds) => ({ rules: { clock: { initialSeconds } } });
const deadlineOf = (state) => Date.parse(state.clock.deadline);
const pastDeadline = (state) => sleep(deadlineOf(state) - Date.now() + 200);
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

let server, seats, catalogue;
beforeEach(async () => {
  catalogue = await loadCatalogue([plugin]);
  server = await startTestServer({ catalogue, games: { stallMs: 1000 } });
  seats = await twoPlayers(server);
});
afterEach(async () => {
  jest.restoreAllMocks();
  const { mismatches, skipped } = await verifyLog((await server.startNode()).database, catalogue);
  await server.stop();
  if (mismatches.length + skipped > 0) throw new Error(JSON.stringify(mismatches));
});

const move = (node, { id, version }) =>
  node.call('POST', `/v1/games/${id}/play`, { ...seats.black, body: { move: 'f5', expectedVersion: version } });

/** With no command sent the deadline moves, and then the move that was meant for the old version is taken. */
async function expectTimeBack(node, game) {
  const state = await stateWhen(node, game, ({ version }) => version > game.version);
  expect(state).toMatchObject({ status: 'playing', turn: 'black' });
  expect(deadlineOf(state)).toBeGreaterThan(deadlineOf(game));
  expect((await move(node, game)).status).toBe(200);
  return state;
}

describe('the mover gets back the time of', () => {
  it('a restart, but not the time that they took before it', async () => {
    const game = await server.game(seats, clock(3));
    await sleep(500);
    await server.close();
    await pastDeadline(game);
    const node = await server.startNode();
    const { clock: after } = await expectTimeBack(node, game);
    expect(after.remainingMs.black).toBeLessThanOrEqual(3000 - 250);
    const [event] = (await node.get(`/v1/games/${game.id}/events?after=${game.version}`)).events;
    expect(event).toMatchObject({
      type: 'TimeGivenBack',
      command: { type: 'GiveTimeBack', actor: null },
      data: { ...after, next: 'black', ms: Date.parse(after.deadline) - deadlineOf(game) },
    });
  });

  it('the gap between a backup and its restore', async () => {
    const game = await server.game(seats, clock(4));
    await sleep(600);
    const [backup, empty] = [await backupOf(server.database), await createEmptyDatabase()];
    await restoreInto(empty.url, backup);
    await pastDeadline(game);
    const node = await startNode(await Database.open({ url: empty.url, schemas }), { games: { stallMs: 1000 } });
    const state = await expectTimeBack(node, game).finally(() => node.close().then(empty.drop));
    expect(state.clock.remainingMs.black).toBeLessThanOrEqual(4000 - 250);
  });

  it('a database that takes no appends', async () => {
    const game = await server.game(seats, clock(2));
    await server.database.dataSource.transaction(async (manager) => {
      await manager.query('LOCK event_log_lock IN EXCLUSIVE MODE');
      await pastDeadline(game);
    });
    await expectTimeBack(server, game);
  });

  it('a missing plugin, while other games run on', async () => {
    await publish(server, { name: 'house', extends: 'standard', rules: { 'test.idle': {} } });
    const bare = await server.startNode({ catalogue: createCatalogue() });
    const [game, plain] = [
      await server.game(seats, { variant: 'house', ...clock(2) }),
      await server.game(seats, clock(2)),
    ];
    await server.close();
    expect((await stateWhen(bare, plain)).result.reason).toBe('timeout');
    await expectTimeBack(await server.startNode(), game);
  });

  it('a node that is blocked', async () => {
    const game = await server.game(seats, clock(2));
    block(2200);
    await expectTimeBack(server, game);
  });

  it('a brief block that spans the deadline', async () => {
    const game = await server.game(seats, clock(1));
    await sleep(deadlineOf(game) - Date.now() - 450);
    block(600);
    await expectTimeBack(server, game);
  });

  it('a silent node, though another one is watching the clock', async () => {
    const proxy = await startFaultyProxy(server.databaseUrl);
    const silent = await server.startNode({}, proxy.url);
    try {
      const game = await server.game(seats, clock(1.5));
      proxy.setSilent(true);
      await pastDeadline(game);
      await expectTimeBack(server, game);
    } finally {
      await proxy.close();
      await silent.close();
    }
  });

  it('an outage in which only a private server ran', async () => {
    const game = await server.game(seats, clock(2));
    await server.close();
    await server.startNode({ games: { hostsPlay: false } });
    await pastDeadline(game);
    await expectTimeBack(await server.startNode(), game);
  });
});

it('gives back the brief blocks of a turn with its move', async () => {
  const game = await server.game(seats, clock(600));
  for (let count = 0; count < 3; count++) await sleep(300).then(() => block(200));
  await move(server, game);
  const { events } = await server.get(`/v1/games/${game.id}/events?after=${game.version}`);
  expect(events.reduce((sum, { data }) => sum + (data.ms ?? 0), 0)).toBeGreaterThanOrEqual(600);
});

it('gives nothing back when a node stops beside another', async () => {
  const steady = { games: { stallMs: 60_000 } };
  await server.close();
  const [first, second] = [await server.startNode(steady), await server.startNode(steady)];
  const game = await first.game(seats, clock(1.5));
  await first.close();
  const third = await server.startNode(steady);
  await second.close();
  await stateWhen(third, game);
  expect((await commandsOf(third, game)).slice(game.version)).toEqual(['Timeout', 'Timeout']);
});

it('lets no bot lose on time while it waits for a thread', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  jest.spyOn(server.app.get(BOT_THREADS), 'move').mockImplementationOnce(() => held.then(() => ({ move: 'f5' })));
  await server.startNode();
  const game = await gameWithBots(server, seats.white, { black: 'greedy', white: null }, clock(0.5));
  await pastDeadline(game);
  const early = await server.call('POST', `/v1/games/${game.id}/play`, { ...seats.white, body: { move: 'd6' } });
  expect(early).toMatchObject(problem(422, 'not-your-turn'));
  await sleep(600);
  release();
  const { clock: after } = await stateWhen(server, game, ({ ply, status }) => ply > 0 || status === 'ended');
  expect(after.remainingMs.black).toBeGreaterThan(0);
  expect(await commandsOf(server, game)).toContain('Play');
});

it("takes a move that races with another seat's resignation", async () => {
  const { black, white } = seats;
  const game = await server.game({ black, white, red: black, green: black }, { variant: 'rolit' });
  const answers = await race(
    [server],
    [
      () => server.call('POST', `/v1/games/${game.id}/resign`, white),
      async () => {
        await sleep(100);
        return server.call('POST', `/v1/games/${game.id}/play`, { ...black, body: { move: game.legalMoves[0] } });
      },
    ],
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
});
