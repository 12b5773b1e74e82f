import { wilson } from '@outflank/bots';
import { Catalogue, Match, PASS } from '@outflank/rules';
import { revisionOf, Variants } from '@outflank/variants';
import { runExample, shareOf } from '../../test/run-example';
import { startAnalysedServer } from '../../test/analysed-server';

const CORNERS = ['a1', 'h1', 'a8', 'h8'];
const SIDES = ['black', 'white'];
const START = `8 ${'-'.repeat(27)}O*${'-'.repeat(6)}*O${'-'.repeat(27)} *`;

/** Arbitrary but repeatable play, after one of two openings. The expected answers are counted from these. */
function makeGame(start: Match, n: number) {
  const opening = (n % 3 === 0 ? 'f5 f6 e6 f4 e3 c5' : 'f5 d6 c3 d3 c4 f4').split(' ');
  const plies: { ply: number; seat: string; move: string }[] = [];
  let match = start;
  for (let ply = 1; match.game.turn !== null; ply++) {
    const move = opening[ply - 1] ?? match.choices[(((n + 1) * ply * ply + n * n) % 101) % match.choices.length];
    plies.push({ ply, seat: match.game.turn, move });
    match = match.play(move);
  }
  const [black, white] = n % 2 === 0 ? ['Ada', n < 8 ? 'Cy' : 'Bo'] : ['Bo', 'Ada'];
  const ratings = { black: 1800, white: 1800 + [-550, -150, 0, 30, 199][n % 5] };
  const winner = match.game.result.winners[0];
  return { plies, opening, winner, year: [1989, 1990, 1999, 2024][n % 4], names: { black, white }, ratings };
}

const ggf = ({ plies, year, names, ratings }: ReturnType<typeof makeGame>) =>
  `(;GM[Othello]PC[Club]DT[${year}.01.30]PB[${names.black}]PW[${names.white}]RB[${ratings.black}]RW[${ratings.white}]` +
  `TY[8]BO[${START}]${plies.map(({ seat, move }) => `${seat[0].toUpperCase()}[${move}]`).join('')};)\n`;

let server;
let games: ReturnType<typeof makeGame>[];
beforeAll(async () => {
  server = await startAnalysedServer();
  const standard = revisionOf(await server.app.get(Variants).get('standard'));
  const start = Match.start(server.app.get(Catalogue), standard, { postconditions: false });
  games = Array.from({ length: 48 }, (_, n) => makeGame(start, n));
  await server.imported(games.map(ggf).join(''));

  // None of these may show in any answer.
  await server.imported(ggf(makeGame(start, 51)));
  const [{ id }] = await server.rows('SELECT id FROM analytics.games ORDER BY created_sequence DESC LIMIT 1');
  await server.voided(id);
  await server.played('f5 d6 c3 d3 c4 f4', 'black', { variant: 'anti' });
  await server.played('f5 d6 c3 d3 c4 f4');
});
afterAll(() => server.stop());

/** `[key, hit]` pairs as `[key, total, hits]`, in order of key. */
function countByKey<Key>(cases: [Key, boolean][]): [Key, number, number][] {
  const keys = [...new Set(cases.map(([key]) => key))].sort((a, b) => (a < b ? -1 : 1));
  expect(keys.length).toBeGreaterThan(1);
  return keys.map((key) => {
    const own = cases.filter(([other]) => other === key);
    return [key, own.length, own.filter(([, hit]) => hit).length];
  });
}

const withShares = (rows: [unknown, number, number][]) => rows.map((row) => [...row, ...shareOf(row[2], row[1])]);

it("gives Black's share of the decided games of each decade", async () => {
  const decadeOf = ({ year }) => Math.floor(year / 10) * 10;
  const expected = countByKey(games.map((game) => [decadeOf(game), game.winner === 'black'])).map(
    ([decade, all, won]) => {
      const draws = games.filter((game) => decadeOf(game) === decade && !game.winner).length;
      return [decade, all, won, draws, ...shareOf(won, all - draws)];
    },
  );
  expect(games.some(({ winner }) => !winner)).toBe(true);
  expect(await runExample(server, 'black-edge')).toEqual(expected);
});

it('credits the first corner to the side that took it', async () => {
  const cases = games.flatMap(({ plies, winner }) => {
    const first = plies.find(({ move }) => CORNERS.includes(move));
    return first ? [[first.ply - (first.ply % 10), first.seat === winner] as [number, boolean]] : [];
  });
  expect(await runExample(server, 'first-corner')).toEqual(withShares(countByKey(cases)));
});

it('finds who placed the last disc', async () => {
  const lastOf = ({ plies }) => plies.findLast(({ move }) => move !== PASS).seat;
  const expected = countByKey(games.map((game) => [lastOf(game), lastOf(game) === game.winner]));
  expect(await runExample(server, 'last-mover')).toEqual(withShares(expected));
});

it('counts each side by its own passes', async () => {
  const cases = games.flatMap(({ plies, winner }) =>
    SIDES.map((side): [number, boolean] => [
      Math.min(4, plies.filter(({ seat, move }) => seat === side && move === PASS).length),
      side === winner,
    ]),
  );
  expect(await runExample(server, 'passes')).toEqual(withShares(countByKey(cases)));
});

it('lists the commoner opening first', async () => {
  const expected = countByKey(games.map(({ opening, winner }) => [opening.join(''), winner === 'black']));
  expect(expected.map(([, count]) => count)).toEqual([32, 16]);
  expect(await runExample(server, 'openings')).toEqual(withShares(expected));
});

it('ranks the players who have enough games against others', async () => {
  const alone = ggf({ ...games[0], names: { black: 'Ada', white: 'Ada' } });
  const { batch } = await server.imported(alone);
  const [{ id }] = await server.rows('SELECT id FROM analytics.games WHERE import_batch = $1 AND counted', [batch]);
  const all = countByKey(
    games.flatMap(({ names, winner }) => SIDES.map((side): [string, boolean] => [names[side], side === winner])),
  );
  const ranked = all.filter(([name]) => name !== 'Cy').sort((a, b) => wilson(b[2], b[1]).low - wilson(a[2], a[1]).low);
  expect(await runExample(server, 'best-players')).toEqual(withShares(ranked));
  await server.voided(id);
});

it('counts upsets by the gap, and none between equals', async () => {
  const cases = games
    .filter(({ ratings }) => ratings.black !== ratings.white)
    .map(({ ratings: { black, white }, winner }): [number, boolean] => [
      { 30: 0, 150: 100, 199: 100, 550: 400 }[Math.abs(black - white)],
      winner === (black < white ? 'black' : 'white'),
    ]);
  expect(await runExample(server, 'upsets')).toEqual(withShares(countByKey(cases)).map((row) => ['Club', ...row]));
});
