import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pluginFolder, save } from './plugins';

const ROOT = join(__dirname, '..');
const folder = pluginFolder();
const LIBRARY = `import { game } from '@outflank/reversi'; export const used = game;`;

const ALLOWED = {
  'libs/reversi/src/index.ts': 'export const game = 1; export type Shape = number;',
  'libs/catalogue/src/catalogue.ts': LIBRARY,
  'apps/cli/src/commands/reversi/solve.ts': LIBRARY,
  'apps/cli/src/play/game-types/reversi-moves.ts': LIBRARY,
  'apps/cli/src/play/game-types/index.ts': `export * from './reversi-moves';`,
  'apps/web/src/boards/reversi/skin.tsx': 'export const skin = 1; export type Skin = number;',
  'apps/web/src/boards/skins.ts': `export * from './reversi/skin';`,
  'apps/server/src/gallery/mix.test.ts': LIBRARY,
};

const OFFENDERS = {
  'apps/server/src/gallery/mix.ts': LIBRARY,
  'apps/server/src/gallery/types.ts': `import type { Shape } from '@outflank/reversi'; export type Used = Shape;`,
  'libs/catalogue/src/variant-schema.ts': LIBRARY,
  'apps/cli/src/commands/perft.ts': `export const load = () => import('@outflank/reversi');`,
  'apps/cli/src/play/game-types/santorini.ts': LIBRARY,
  'apps/cli/src/play/view.ts': `export * from './game-types/reversi-moves';`,
  'apps/web/src/game/status.tsx': `import type { Skin } from '../boards/reversi/skin'; export type Used = Skin;`,
};

it("fails on every file that imports a game, unless it is one of that game's own or a list of games", () => {
  const compilerOptions = { baseUrl: '.', jsx: 'preserve', paths: { '@outflank/*': ['libs/*/src/index.ts'] } };
  save(folder, 'tsconfig.json', JSON.stringify({ compilerOptions }));
  for (const [path, source] of Object.entries({ ...ALLOWED, ...OFFENDERS })) save(folder, path, source);

  const options = ['--config', join(ROOT, '.dependency-cruiser.js'), '--output-type', 'err', 'apps', 'libs'];
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), options, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  const named = [...stdout.matchAll(/only-reversi-knows-reversi: (\S+)/g)].map(([, path]) => path);
  expect(named.sort()).toEqual(Object.keys(OFFENDERS).sort());
  expect(status).toBe(named.length);
});
