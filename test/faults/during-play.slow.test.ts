import { moveOf, OutflankClient } from '@outflank/client';
import { Chance } from '@outflank/rules';
import { Client } from 'pg';
import { untilProjected } from '../games';
import { ADMIN_TOKEN } from '../server';
import { SimulatedClients } from './simulated-clients';
import { FAULTS } from './faults';
import { Deployment } from './deployment';

function wholeNumber(variable: string, usual: number): number {
  const text = process.env[variable] || String(usual);
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${variable} must be a whole number from 1, not "${text}".`);
  return Number(text);
}

const SEED = wholeNumber('OUTFLANK_FAULT_SEED', 1);
/** A round has every kind of fault once, in the seed's order. */
const ROUNDS = wholeNumber('OUTFLANK_FAULT_ROUNDS', 1);

const deployment = new Deployment();
const clients = new SimulatedClients(deployment, SEED);
const injected: string[] = [];
let admin: OutflankClient, postgres: Client, log;

const rowsOf = async (sql: string) => (await postgres.query(sql)).rows;
const byId = (a, b) => (a.id < b.id ? -1 : 1);

async function injectFaults(): Promise<void> {
  const chance = new Chance(SEED);
  for (let round = 0; round < ROUNDS; round++) {
    for (const left = Object.keys(FAULTS); left.length > 0;) {
      const [fault] = left.splice(chance.below(left.length), 1);
      // Sockets gather on the node that stayed up. Cutting them spreads them again, so that the next fault meets some.
      clients.sockets.cutAll();
      await clients.acknowledged(30 + chance.below(60));
      await FAULTS[fault]({ deployment, clients, chance });
      injected.push(fault);
    }
  }
  await clients.acknowledged(30);
  await clients.finish();
}

beforeAll(
  async () => {
    await deployment.open();
    await clients.start();
    await Promise.race([clients.failed, injectFaults()]).finally(() => clients.abort());

    admin = new OutflankClient({ url: deployment.nodes.remote.url, token: ADMIN_TOKEN });
    log = [];
    for await (const event of admin.feed.events({ limit: 1000 })) log.push(event);
    postgres = new Client(deployment.databaseUrl);
    await postgres.connect();
    await untilProjected(admin);
    const summary = { seed: SEED, faults: injected.length, games: clients.games.length, events: log.length };
    if (ROUNDS > 1) console.info({ ...summary, ...clients.counts, sockets: clients.sockets.counts });
  },
  Math.min(ROUNDS * 600_000, 2 ** 31 - 1),
);

afterAll(async () => {
  clients.abort();
  await postgres?.end();
  await deployment.remove();
});

describe(`after faults during play, with seed ${SEED}`, () => {
  it('every kind of fault was injected, and reached the clients', () => {
    expect(new Set(injected)).toEqual(new Set(Object.keys(FAULTS)));
    expect(deployment.recoveries()).toBeGreaterThanOrEqual(2 * ROUNDS);
    expect(clients.unanswered).toBeGreaterThanOrEqual(3 * ROUNDS);
    expect(clients.counts.unavailable).toBeGreaterThan(0);
    expect(clients.counts.brokenStreams).toBeGreaterThan(0);
    const { answered, unanswered, unavailable, resumed } = clients.sockets.counts;
    expect(answered).toBeGreaterThan(clients.counts.commands / 4);
    for (const count of [unanswered, unavailable, resumed]) expect(count).toBeGreaterThan(0);
  });

  it('the log has every acknowledged command once, as it was answered, and no other', () => {
    const acknowledged = clients.games.flatMap((game) => game.acknowledged).sort((a, b) => a.sequence - b.sequence);
    expect(log.filter(({ stream }) => stream.startsWith('game/'))).toEqual(acknowledged);
  });

  it('the sequence has no gap', async () => {
    const rows = await rowsOf('SELECT sequence::int FROM events ORDER BY sequence');
    expect(rows).toEqual(log.map((_, index) => ({ sequence: index + 1 })));
  });

  it('every subscriber saw each event once, in order', () => {
    for (const { seen, acknowledged } of clients.games) expect(seen).toEqual([acknowledged, acknowledged]);
  });

  it('verify finds no mismatch', async () => {
    const { stdout } = await deployment.workspace.run(['verify', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ games: clients.games.length, skipped: 0, mismatches: [] });
  });

  it('the projections agree with what was played', async () => {
    const games = clients.games.map(({ state, acknowledged }) => ({ ...state, acknowledged })).sort(byId);
    const listed = [];
    for await (const game of admin.games.list()) listed.push(game);
    expect(listed.sort(byId)).toMatchObject(games.map(({ id, status, result }) => ({ id, status, result })));

    expect(await rowsOf('SELECT id, plies, winner FROM analytics.games ORDER BY id')).toEqual(
      games.map(({ id, ply, result }) => ({ id, plies: ply, winner: result.winners[0] ?? null })),
    );
    expect(await rowsOf('SELECT game_id AS id, ply, seat, move FROM analytics.moves ORDER BY id, ply')).toEqual(
      games.flatMap(({ id, acknowledged }) => acknowledged.flatMap((e) => moveOf(e) ?? []).map((m) => ({ id, ...m }))),
    );
    expect(await admin.analytics.results()).toMatchObject({ games: games.length, asOf: log.length });
  });

  it('a rebuild changes no row of a projection', async () => {
    const tables = await rowsOf(`SELECT tablename FROM pg_tables WHERE tablename ~ '^(stats_|lobby_|agenda$)'`);
    const everyRow = tables.map(({ tablename }) => `SELECT '${tablename}' || t::text AS row FROM ${tablename} t`);
    const dump = () => rowsOf(`${everyRow.join(' UNION ALL ')} ORDER BY 1`);
    const before = await dump();
    expect(before.length).toBeGreaterThan(log.length / 2);
    expect(await deployment.workspace.run(['rebuild'])).toMatchObject({ code: 0 });
    expect(await dump()).toEqual(before);
  });
});
