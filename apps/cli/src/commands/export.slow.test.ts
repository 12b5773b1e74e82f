import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEmptyDatabase } from '../../../../test/database';
import { askDuckDb } from '../../../../test/duckdb';
import { WIPE_OUT } from '../../../../test/games';
import { Workspace } from '../../test/workspace';
import { writeOutput } from '../output';

describe('outflank export', () => {
  let database, workspace;
  beforeAll(async () => {
    database = await createEmptyDatabase();
    workspace = new Workspace({ DATABASE_URL: database.url });
    await workspace.run(['import', workspace.save('game.txt', WIPE_OUT.join(''))]);
  });
  afterAll(() => workspace.remove().then(database.drop));

  it("has an import's moves though no server has run, in the format of the file's extension", async () => {
    const { stdout } = await workspace.run(['export', 'moves', '--out', 'moves.parquet', '--json']);
    expect(JSON.parse(stdout)).toEqual({ rows: 9, asOf: expect.any(Number), cursor: expect.any(String) });
    const { rows } = await askDuckDb('SELECT move FROM read_parquet($1)', join(workspace.folder, 'moves.parquet'));
    expect(rows.map(({ move }) => move)).toEqual(WIPE_OUT);
  });

  it('writes the rows alone to standard output', async () => {
    expect(await workspace.run(['export', 'seats', '--format', 'csv'])).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^game_id,seat,.*\n.*,black,.*\n.*,white,.*\n$/),
      stderr: '',
    });
  });

  it.each([
    [['players'], 2, 'events, games, seats, moves'],
    [['games', '--json'], 2, '--json needs --out'],
    [['games', '--out', 'nowhere/games.csv'], 1, 'Cannot write nowhere/games.csv: there is no such folder'],
  ])('refuses %j', async (args, code, message) => {
    expect(await workspace.run(['export', ...args])).toEqual({
      code,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('leaves the old file, and no other, when it fails on the way', async () => {
    const path = join(workspace.folder, workspace.save('kept.csv', 'old'));
    async function* failing() {
      yield Buffer.from('new');
      await Promise.reject(new Error('Lost.'));
    }
    await expect(writeOutput(failing(), path)).rejects.toThrow('Lost.');
    expect(readFileSync(path, 'utf8')).toBe('old');
    expect(readdirSync(workspace.folder).filter((name) => name.startsWith('kept'))).toEqual(['kept.csv']);
  });
});
