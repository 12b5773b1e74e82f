import { publish } from '../../../../test/games';
import { pgn, startAnalysedServer } from '../../test/analysed-server';
import { runExample } from '../../test/run-example';
import { explorerCounts } from './explorer';

let server;
beforeAll(async () => (server = await startAnalysedServer()));
afterAll(() => server.stop());

const countsOf = ({ games, wins, draws }) => [games, wins.black, draws, wins.white];

/** The example's rows, with the keys and the turn of an explorer's answer put in. */
async function recount({ positionKeys, turn }) {
  const sql = explorerCounts.sql
    .replace(/position_key IN \(.*\)/, `position_key IN (${positionKeys.join()})`)
    .replace("next_seat = 'black'", `next_seat = '${turn}'`);
  const { token } = await server.key('analyst');
  return (await server.post('/v1/analytics/sql', token, { sql })).rows;
}

it("gives the explorer's counts as it stands, over mirror images and both usual variants", async () => {
  await server.imported(pgn('f5 d6 c3', '1-0').repeat(2) + pgn('d3 c5 f6', '32-32') + pgn('f5 d6 c5', '0-1'));
  await server.played('f5 d6 c3', 'black');
  await server.played('e6 f4', 'white');
  await server.played('f5 f6', 'white');
  await server.voided(await server.played('f5 d6 c3', 'black'));

  const answer = await server.query('explorer?moves=f5d6');
  const rows = await runExample(server, 'explorer-counts');
  expect(rows).toEqual([
    ['total', 6, 3, 1, 2],
    ['c3', 4, 2, 1, 1],
    ['c5', 1, 0, 0, 1],
    ['ended here', 1, 1, 0, 0],
  ]);
  expect(rows.slice(0, 3).map((row) => row.slice(1))).toEqual([answer, ...answer.moves].map(countsOf));
  expect(await recount(answer)).toEqual(rows);
  expect(answer.moves[0].positionKeys).toEqual((await server.query('explorer?moves=f5d6c3')).positionKeys);
});

it('gives them at the start, around a pass, and after a change of rules', async () => {
  const rules = { 'start-position': { board: ['XO..', '....', 'XO..', '...X'] } };
  await publish(server, { name: 'stuck', extends: 'tournament', rules });
  await server.played('c1', 'black', { variant: 'stuck' });
  await publish(server, { name: 'stuck', extends: 'standard', rules });
  for (const moves of ['c1', 'c1 pass']) await server.played(moves, 'white', { variant: 'stuck' });
  await server.played('c1 pass c3', undefined, { variant: 'stuck' });

  for (const moves of ['', 'c1', 'c1,pass', 'c1c3']) {
    const answer = await server.query(`explorer?variant=stuck&moves=${moves}`);
    expect([moves, (await recount(answer))[0]]).toEqual([moves, ['total', ...countsOf(answer)]]);
  }
  expect(await server.query('explorer?variant=stuck&moves=C1C3')).toMatchObject({ line: ['c1', 'pass', 'c3'] });
});
