import { randomUUID } from 'node:crypto';
import { ProjectionRunner } from '@outflank/event-store';
import { Chance } from '@outflank/rules';
import { schemas } from '@outflank/schemas';
import rate from 'glicko2-lite';
import { createTestDatabase } from '../../../../test/database';
import { annul, end, start, write, writtenGame, type WrittenGame } from '../../test/written-log';
import { ratingsProjection } from './ratings-projection';

let database, drop;
beforeAll(async () => ({ database, drop } = await createTestDatabase(schemas)));
afterAll(() => drop());

const runnerWith = (batchEvents?: number) => new ProjectionRunner(database, ratingsProjection, { batchEvents });
const newPlayers = (count: number) => Array.from({ length: count }, () => randomUUID());

async function storedIn(variants: string[]) {
  const select = async (sql: string) => (await database.pool.query(sql, [variants])).rows;
  const now = await select('SELECT * FROM current_ratings WHERE variant = ANY ($1)');
  const seats = await select('SELECT * FROM rated_seats WHERE variant = ANY ($1) ORDER BY ended_sequence, seat');
  return {
    now: Object.fromEntries(
      now.map((row) => [`${row.variant} ${row.player_id}`, [row.rating, row.deviation, row.volatility, row.games]]),
    ),
    seats: seats.map((row) => [row.game_id, row.player_id, row.rating_before, row.rating]),
  };
}

/** The rule with nothing else: these games, one after another. */
function recomputed(games: WrittenGame[]) {
  const [now, seats] = [{}, []];
  for (const { id, variant, players, winner } of games.filter((game) => game.rated && game.winner !== 'void')) {
    const before = players.map((player) => now[`${variant} ${player}`] ?? [1500, 350, 0.06, 0]);
    before.forEach(([rating, deviation, volatility, count], own) => {
      const scoreAgainst = (other: number) => (winner === own ? 1 : winner === other ? 0 : 0.5);
      const others = before.flatMap(([r, d], other) => (other === own ? [] : [[r, d, scoreAgainst(other)]]));
      const after = rate(rating, deviation, volatility, others);
      now[`${variant} ${players[own]}`] = [after.rating, after.rd, after.vol, count + 1];
      seats.push([id, players[own], rating, after.rating]);
    });
  }
  return { now, seats };
}

function drawGame(chance: Chance, everyone: string[], variants: string[]): WrittenGame {
  const left = [...everyone];
  const players = Array.from({ length: chance.pick([2, 2, 3, 4]) }, () => left.splice(chance.below(left.length), 1)[0]);
  const winner = chance.pick([0, 1, players.length - 1, 'draw', 'void'] as const);
  return writtenGame({ players, winner, variant: chance.pick(variants), rated: chance.below(6) > 0 });
}

it.each([1, 2, 3])('equals a plain recomputation without the voided games, in any batches (seed %d)', async (seed) => {
  const [chance, everyone, variants] = [new Chance(seed), newPlayers(9), [`a${seed}`, `b${seed}`]];
  const running: WrittenGame[] = [];
  let ended: WrittenGame[] = [];
  for (let round = 0; round < 8; round++) {
    const commands = [];
    for (let step = 0; step < 12; step++) {
      const action = chance.pick(['start', 'start', 'start', 'end', 'end', 'end', 'void']);
      if (action === 'start') {
        running.push(drawGame(chance, everyone, variants));
        commands.push(start(running.at(-1)));
      } else if (action === 'end' && running.length > 0) {
        ended.push(...running.splice(chance.below(running.length), 1));
        commands.push(end(ended.at(-1)));
      } else if (action === 'void' && ended.length > 0) {
        const voided = chance.pick(ended);
        ended = ended.filter((game) => game !== voided);
        commands.push(annul(voided));
      }
    }
    await write(database, commands);
    await runnerWith(chance.pick([3, 10, 1000])).catchUp();
    expect(await storedIn(variants)).toEqual(recomputed(ended));
  }
  expect(recomputed(ended).seats.length).toBeGreaterThan(10);
  await runnerWith().reset();
  await runnerWith().catchUp();
  expect(await storedIn(variants)).toEqual(recomputed(ended));
});

it('takes out a player whose only game is voided, across more later games than one page holds', async () => {
  const [chance, everyone] = [new Chance(4), newPlayers(40)];
  const first = writtenGame({ variant: 'long', players: [randomUUID(), everyone[0]] });
  const later = Array.from({ length: 1200 }, () => drawGame(chance, everyone, ['long']));
  await write(
    database,
    [first, ...later].flatMap((game) => [start(game), end(game)]),
  );
  await runnerWith().catchUp();
  await write(database, [annul(first)]);
  await runnerWith().catchUp();
  const stored = await storedIn(['long']);
  expect(stored.seats.length).toBeGreaterThan(2000);
  expect(stored).toEqual(recomputed(later));
});

it('passes over a game with no opponent, and one with a player in two seats', async () => {
  const [ada] = newPlayers(1);
  const games = [[ada], [ada, ada]].map((players) => writtenGame({ variant: 'odd', players }));
  await write(
    database,
    games.flatMap((game) => [start(game), end(game)]),
  );
  await runnerWith().catchUp();
  expect(await storedIn(['odd'])).toEqual({ now: {}, seats: [] });
});
