import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Catalogue } from '@outflank/rules';
import { backupOf } from '../backups';
import { startTestServer, type TestNode } from '../server';
import { contentsOfRelease } from './contents';
import { playEverything } from './play-everything';
import { FILES, folderOf } from './releases';
import { currentOpenApi, currentSurface } from './surface';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Writes the folder of a release, once all of it has been made. It needs a test cluster. */
export async function freeze(version: string): Promise<void> {
  const server = await startTestServer({ games: { stallMs: 1000 } });
  try {
    await playEverything(server);
    const files = {
      [FILES.backup]: await backupOf(server.database, version),
      [FILES.states]: await statesOfGames(server),
      [FILES.contents]: json(contentsOfRelease(server.app.get(Catalogue))),
      [FILES.openapi]: json(await currentOpenApi()),
      [FILES.surface]: json(await currentSurface(server.database)),
    };
    mkdirSync(folderOf(version), { recursive: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folderOf(version), name), content);
  } finally {
    await server.stop();
  }
}

/** For each game, its state at the end and halfway there. */
async function statesOfGames(node: TestNode): Promise<string> {
  const { rows } = await node.database.pool.query(
    `SELECT stream FROM events WHERE type = 'GameCreated' ORDER BY sequence`,
  );
  let lines = '';
  for (const { stream } of rows) {
    const path = `/v1/games/${stream.replace('game/', '')}`;
    const state = await node.get(path);
    if (state.clock?.deadline || state.seats[state.turn]?.bot)
      throw new Error(`${path} has a running clock or a bot on turn, so it would go on wherever it is restored.`);
    const halfway = `${path}?ply=${Math.floor(state.ply / 2)}`;
    lines += `${JSON.stringify({ path, state })}\n`;
    if (state.ply > 1) lines += `${JSON.stringify({ path: halfway, state: await node.get(halfway) })}\n`;
  }
  return lines;
}
