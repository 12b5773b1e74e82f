import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectionsOn, rebuild } from '@outflank/analytics';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { schemas } from '../../../../apps/server/src';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { ADMIN_TOKEN, startNode } from '../../../../test/server';
import { importGames } from './import-games';

// The backup holds these files as they were read before the changelog's "Games that were misread". In place of
// winner-alone.pgn, it has the GGF that was then written for that file.
const REPORTED = [
  ...['names-shift-jis.sgf', 'two-date-tags.pgn', 'unfinished-minus-127.ggf', 'winner-only.pgn', 'xot-tag-1.pgn'],
  ...['anti', 'black-wins-early', 'octagon', 'same-pair'].map((name) => `site-sgf-${name}.sgf`),
  'wrapped-numbered.txt',
];
const OWN = [...['pgn', 'ggf', 'sgf'].flatMap((type) => [`right.${type}`, `other-winner.${type}`]), 'winner-alone.pgn'];

const read = (...path: string[]) => readFileSync(join(__dirname, '../../../..', ...path));
const files = [
  ...REPORTED.map((name) => fileInMemory(name, read('libs/reversi/test/reported', name))),
  ...OWN.map((name) => fileInMemory(name, read('libs/archive/test/misread', name))),
].map((file) => ({ file }));
const [, FIND, CHECK] = /### Games that were misread.*?```sql(.*?)```.*?```sql(.*?)```/s.exec(
  read('CHANGELOG.md').toString(),
);

const catalogue = createCatalogue();
let empty, node;
beforeAll(async () => {
  empty = await createEmptyDatabase();
  await restoreInto(empty.url, read('libs/archive/test/misread/backup.tar.gz'));
  node = await startNode(await Database.open({ url: empty.url, schemas }));
  await rebuild(node.database, projectionsOn(node.database, catalogue));
});
afterAll(() => node.close().then(empty.drop));

async function rows(sql: string) {
  await node.app.get(Projections).catchUp('analytics');
  return (await node.post('/v1/analytics/sql', ADMIN_TOKEN, { sql })).rows;
}

const run = (dryRun = false) => importGames(node.database, catalogue, files, { dryRun });

it("mends every kind of misread game by the changelog's steps, and no game that was read rightly", async () => {
  const found = await rows(FIND);
  const faults = await rows(`SELECT fault, count(*)::integer FROM (${FIND}) found GROUP BY 1`);
  expect(Object.fromEntries(faults)).toEqual({
    'line of a wrapped list': 1,
    PlayStrategy: 5,
    'result invented': 2,
    'other winner': 6,
    'garbled names': 1,
    'tags lost': 1,
  });
  const unmarked = (await run(true)).warnings.flatMap(
    ({ message }) => /XOT mark.*--misread ([\w-]+)/.exec(message)?.[1] ?? [],
  );
  expect(unmarked).toHaveLength(1);
  for (const id of [...found.map(([id]) => id), ...unmarked])
    await node.post(`/v1/games/${id}/void`, ADMIN_TOKEN, { reason: 'misread' });

  const [foretold, second, third] = [await run(true), await run(), await run()];
  const counts = ({ imported, duplicates, rejected }) => [imported, duplicates, rejected.length];
  expect([foretold, second, third].map(counts)).toEqual([
    [11, 15, 6],
    [11, 15, 6],
    [0, 26, 6],
  ]);

  expect(
    await rows(`
      SELECT site, plies, end_reason, winner, opening, array_to_string(ARRAY(SELECT jsonb_object_keys(overrides)), ',')
      FROM games WHERE import_batch = '${second.batch}' ORDER BY created_sequence`),
  ).toEqual([
    [null, 61, 'no-moves', 'black', null, ''],
    ['engine', 62, 'no-moves', 'white', null, ''],
    ['engine', 20, 'abandoned', null, null, ''],
    ['Quay Club', 60, 'no-moves', 'black', 'xot', ''],
    ['playstrategy.org', 60, 'no-moves', 'white', null, 'anti'],
    ['playstrategy.org', 31, 'recorded', 'black', null, ''],
    ['playstrategy.org', 84, 'no-moves', 'black', null, 'start-position'],
    ['playstrategy.org', 60, 'no-moves', 'white', null, ''],
    ['playstrategy.org', 60, 'no-moves', 'white', null, ''],
    [null, 61, 'no-moves', 'black', null, ''],
    ['Club', 6, 'recorded', 'white', null, ''],
  ]);
  const ofGames = 'FROM seats JOIN games ON id = game_id WHERE NOT voided';
  expect(await rows(`SELECT count(DISTINCT player_id)::integer ${ofGames} AND site = 'playstrategy.org'`)).toEqual([
    [4],
  ]);
  expect(await rows(`SELECT seat ${ofGames} AND player_name = '山野花子'`)).toEqual([['black']]);
  expect(await rows(FIND)).toEqual([]);
  expect(await rows(`SELECT fault, count(*)::integer FROM (${CHECK}) found GROUP BY 1`)).toEqual([['not back', 6]]);
  expect(await verifyLog(node.database, catalogue)).toMatchObject({ skipped: 0, mismatches: [] });
});

it("finds by the changelog's last step a game that is stored twice, and none that is only alike", async () => {
  const store = (header: string) => {
    const sgf = `(;GM[2]DT[2024-03-01]PC[Twins]RE[B+R]PW[Bo]${header};B[f5];W[f4];B[e3];W[d6])`;
    return importGames(node.database, catalogue, [{ file: fileInMemory('a.sgf', Buffer.from(sgf)) }]);
  };
  for (const header of ['PB[Cy]', 'PB[Di]', 'PB[Dvoøák]', 'PB[Dvořák]']) await store(header);
  const twice = `SELECT id, players, players_now FROM (${CHECK}) found WHERE fault = 'stored twice'`;
  const [garbled, ...others] = await rows(twice);
  expect([garbled.slice(1), others]).toEqual([['Dvoøák - Bo', 'Dvořák - Bo'], []]);
  await node.post(`/v1/games/${garbled[0]}/void`, ADMIN_TOKEN, { reason: 'misread' });

  await store('PB[Cy]RU[anti]');
  expect((await rows(twice)).map((row) => row.slice(1))).toEqual([['Cy - Bo', 'Cy - Bo']]);
});
