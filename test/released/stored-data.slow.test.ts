import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectionsOn, rebuild } from '@outflank/analytics';
import { Database } from '@outflank/database';
import { verifyLog } from '@outflank/games';
import { schemas } from '../../apps/server/src';
import { createCatalogue } from '@outflank/catalogue';
import { restoreInto } from '../backups';
import { createEmptyDatabase } from '../database';
import { readJsonLines } from '../json-lines';
import { startNode } from '../server';
import { contentsOfLog } from './contents';
import { FILES, folderOf, readFrozen, RELEASES } from './releases';

// If one of these fails, someone's data no longer opens as it did. Mend the code: a release's files never change.

const catalogue = createCatalogue();

describe.each(RELEASES)('a backup made by %s', (version) => {
  const states = readJsonLines(join(folderOf(version), FILES.states));
  const games = states.filter(({ path }) => !path.includes('?')).map(({ state }) => state);

  let empty, node;
  beforeAll(async () => {
    empty = await createEmptyDatabase();
    await restoreInto(empty.url, readFileSync(join(folderOf(version), FILES.backup)));
    node = await startNode(await Database.open({ url: empty.url, schemas }));
  });
  afterAll(async () => {
    await node?.close();
    await empty.drop();
  });

  it('holds every event type and module version of that release', async () => {
    expect(await contentsOfLog(node.database)).toEqual(expect.arrayContaining(readFrozen(version, FILES.contents)));
  });

  it('replays every game to the states that it had', async () => {
    for (const { path, state } of states) expect(await node.get(path)).toMatchObject(state);
  });

  it('verifies, with no game skipped', async () => {
    expect(await verifyLog(node.database, catalogue)).toMatchObject({
      games: games.length,
      skipped: 0,
      mismatches: [],
    });
  });

  it('rebuilds into a lobby and analytics that agree with those states', async () => {
    await rebuild(node.database, projectionsOn(node.database, catalogue));
    const { rows } = await node.database.pool.query(
      'SELECT id, status, plies, outcome FROM analytics.games ORDER BY created_sequence',
    );
    expect(rows).toEqual(
      games.map(({ id, status, ply, result }) => ({ id, status, plies: ply, outcome: result?.outcome ?? null })),
    );

    const listed = [];
    for (let after = ''; after !== null;) {
      const page = await node.get(`/v1/games?limit=50${after}`);
      listed.unshift(...page.games.toReversed());
      after = page.next && `&after=${page.next}`;
    }
    expect(listed).toMatchObject(games.map(({ id, name, status, seats }) => ({ id, name, status, seats })));
  });
});
