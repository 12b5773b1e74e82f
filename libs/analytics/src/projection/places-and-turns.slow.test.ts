import { projectionsOn, rebuild } from '@outflank/analytics';
import { OutflankClient } from '@outflank/client';
import { Projections } from '@outflank/event-store';
import { Catalogue } from '@outflank/rules';
import { publish, until } from '../../../../test/games';
import { houseRule } from '../../../../test/house-rules';
import { ADMIN_TOKEN } from '../../../../test/server';
import { pgn, startAnalysedServer } from '../../test/analysed-server';
import { gamesAfterMigrating } from '../../test/migrate-again';
import { AddEngineMark1798000001805 } from '../schema/add-engine-mark';
import { AddOpening1798000001500 } from '../schema/add-opening';
import { AddPlacesAndTeams1798000001300 } from '../schema/add-places-and-teams';
import { AddRatedAndTournament1798000001800 } from '../schema/add-rated-and-tournament';
import { AddTurnsAndEndings1798000001200 } from '../schema/add-turns-and-endings';

let server;
beforeAll(async () => (server = await startAnalysedServer()));
afterAll(() => server.stop());

const turnsMigration = new AddTurnsAndEndings1798000001200();
const sincePlaces = [
  new AddPlacesAndTeams1798000001300(),
  new AddOpening1798000001500(),
  new AddRatedAndTournament1798000001800(),
  new AddEngineMark1798000001805(),
];

/** Ada takes every seat but those named for Bo. */
async function started(variant: string, bosSeats: string[] = []) {
  const { black: ada, white: bo } = server.seats;
  let { state } = await server.post('/v1/games', ada.token, { variant });
  const players = Object.fromEntries(
    Object.keys(state.seats).map((seat) => [seat, bosSeats.includes(seat) ? bo : ada]),
  );
  for (const [seat, { token }] of Object.entries(players))
    ({ state } = await server.post(`/v1/games/${state.id}/join`, token, { seat }));
  return {
    id: state.id,
    async play(plies: number) {
      for (let left = plies; left > 0; left--) {
        [state] = await server.play(state, players, [state.legalMoves[0] ?? 'pass']);
        await server.catchUp();
      }
      return state;
    },
    resign: async (seat: string) =>
      (await server.post(`/v1/games/${state.id}/resign`, players[seat].token, { seat })).state,
  };
}

const views = async () => ({
  games: await server.rows('SELECT * FROM analytics.games ORDER BY id'),
  seats: await server.rows('SELECT * FROM analytics.seats ORDER BY game_id, seat'),
  moves: await server.rows('SELECT * FROM analytics.moves ORDER BY game_id, ply'),
  results: await server.query('results?groupBy=variant,player'),
});

const seatsOf = async ({ id }) =>
  (
    await server.rows(
      'SELECT seat, place, result, team, out_reason FROM analytics.seats WHERE game_id = $1 ORDER BY seat',
      [id],
    )
  ).map(Object.values);

const turnsOf = async ({ id }) =>
  (await server.rows('SELECT turn FROM analytics.moves WHERE game_id = $1 ORDER BY ply', [id])).map(({ turn }) => turn);

// It comes first, since any other kind of game makes the migrations start the projection again.
it('fills in the places and turns of Reversi games for two, without projecting them again', async () => {
  await server.played('f5 d6', 'white');
  await server.imported(pgn('f5 d6', '32-32'));
  await server.played('f5');
  const before = await views();
  expect(before.seats.map(({ result }) => result).sort()).toEqual(['draw', 'draw', 'loss', null, null, 'win']);
  expect(await gamesAfterMigrating(server, [turnsMigration, ...sincePlaces])).toBe(3);
  expect(await views()).toEqual(before);

  await publish(server, houseRule('two-discs'));
  const twoDiscs = await started('two-discs');
  expect(await twoDiscs.play(2)).toMatchObject({ turns: 2, midTurn: true });
  expect(await gamesAfterMigrating(server, sincePlaces)).toBe(4);
  await twoDiscs.play(2);
  expect(await turnsOf(twoDiscs)).toEqual([1, 2, 2, 3]);
});

it("gives a team's result to both partners", async () => {
  const game = await started('teams', ['red']);
  await game.play(2);
  const { result, teams } = await game.resign('green');
  expect(result).toMatchObject({ winners: ['black', 'red'], places: { black: 1, white: 2, red: 1, green: 2 } });
  expect(await seatsOf(game)).toEqual([
    ['black', 1, 'win', 'black+red', null],
    ['green', 2, 'loss', 'white+green', 'resigned'],
    ['red', 1, 'win', 'black+red', null],
    ['white', 2, 'loss', 'white+green', 'partner-out'],
  ]);
  const counts = { games: 1, teams, wins: { black: 1, white: 0, red: 1, green: 0 }, draws: 0 };
  expect(await server.query('results?variant=teams')).toMatchObject(counts);
  expect(await server.query('explorer?variant=teams')).toMatchObject(counts);
  expect(await server.query('results')).not.toHaveProperty('teams');
  const [, bo] = (await server.query('results?variant=teams&groupBy=player')).groups.toSorted((a, b) =>
    a.player.name.localeCompare(b.player.name),
  );
  expect(bo.wins).toEqual({ red: 1 });
});

it('counts a tie for first as a loss for the rest, by the rules of the game', async () => {
  const rules = { seats: { players: 4 }, 'place-beside': {}, anti: {}, 'start-position': { board: ['.XRR', '_OG_'] } };
  await publish(server, { name: 'tie', gameType: 'reversi', rules });
  const game = await started('tie', ['red']);
  const places = { black: 3, white: 1, red: 3, green: 1 };
  expect((await game.play(1)).result).toMatchObject({ outcome: 'draw', places });
  await server.app.get(Projections).catchUp('lobby');
  expect((await server.get('/v1/games?variant=tie')).games).toMatchObject([{ result: { places } }]);
  expect((await seatsOf(game)).map(([seat, , result]) => `${seat} ${result}`)).toEqual([
    'black loss',
    'green draw',
    'red loss',
    'white draw',
  ]);

  const { groups, ...all } = await server.query('results?variant=tie&groupBy=player');
  expect(all).toMatchObject({ games: 1, draws: 1, drawn: { black: 0, white: 1, red: 0, green: 1 } });
  const explored = await server.query('explorer?variant=tie');
  expect([explored, ...explored.moves].map(({ drawn }) => drawn)).toEqual([all.drawn, all.drawn]);
  expect(groups.map(({ player, games, draws }) => [player.name, games, draws]).sort()).toEqual([
    ['Ada', 1, 1],
    ['Bo', 1, 0],
  ]);
});

it("gives a backtest each game's places by that game's own rules", async () => {
  const admin = new OutflankClient({ url: server.url, token: ADMIN_TOKEN });
  let job = await admin.jobs.startBacktest({ definition: { extends: 'tie', rules: { anti: null } }, on: 'tie' });
  await until(async () => (job = await admin.jobs.get(job.id)).status !== 'running', 60_000);
  expect(job.result.samples).toMatchObject([
    { kind: 'winnerChanged', before: { places: { black: 3, white: 1 } }, after: { places: { black: 1, white: 3 } } },
  ]);
});

it('does not explore a team game together with one without those teams', async () => {
  const { status, body } = await server.call('GET', '/v1/analytics/explorer?variant=teams,four-players', {
    token: ADMIN_TOKEN,
  });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('do not have the same teams')]);
});

it('gives one place to seats that lose by the same ply', async () => {
  const endings = ['black', 'red'].map((who) => ({ when: 'placed == 2', who, result: 'lose' }));
  await publish(server, {
    name: 'both-lose',
    extends: 'three-players',
    rules: { 'rule:test': { summary: 'A test.', endings } },
  });
  const game = await started('both-lose');
  expect((await game.play(2)).result.places).toEqual({ black: 2, white: 1, red: 2 });
  expect((await seatsOf(game)).map(([, place]) => place)).toEqual([2, 2, 1]);
});

it('starts a new turn where one seat places last and moves first', async () => {
  await publish(server, { name: 'placed-last', gameType: 'santorini', rules: { bia: { seat: 'white' } } });
  const game = await started('placed-last');
  expect(await game.play(7)).toMatchObject({ turns: 4, midTurn: true });
  expect(await turnsOf(game)).toEqual([1, 1, 2, 2, 3, 3, 4]);
});

it('gives the same after the migration has started the projection again, and after a rebuild', async () => {
  const before = await views();
  expect(await gamesAfterMigrating(server, sincePlaces)).toBe(0);
  expect(await views()).toEqual(before);
  await rebuild(server.database, projectionsOn(server.database, server.app.get(Catalogue)));
  expect(await views()).toEqual(before);
});
