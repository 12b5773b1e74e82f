// Writes the files that are generated from the code. With --check it writes nothing, and fails if any is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { buildIfNeeded } from './dist.mjs';
import { root, stop } from './project.mjs';

await buildIfNeeded();
const { createCatalogue } = await import('../dist/libs/catalogue/src/index.js');
const { RULE_LANGUAGE } = await import('../dist/libs/rules/src/index.js');
const { questionsPage, viewsPage } = await import('./generate/analytics-pages.mjs');
const { clientTypes } = await import('./generate/client-types.mjs');
const { contractsPage, sharedContractsPage } = await import('./generate/contracts-page.mjs');
const { Declarations } = await import('./generate/declarations.mjs');
const { eventsPage } = await import('./generate/events-page.mjs');
const { exportsPage } = await import('./generate/exports-page.mjs');
const { modulesPage } = await import('./generate/modules-page.mjs');
const { pluginPage, pluginPagePath } = await import('./generate/plugin-page.mjs');
const { rulesPage } = await import('./generate/rules-page.mjs');
const { sampleGame } = await import('./generate/sample-game.mjs');
const { withNewGames } = await import('./generate/stored-games.mjs');

const catalogue = createCatalogue();
const libraries = ['rules', 'board-game', ...catalogue.gameTypes.map(({ id }) => id), 'testing'];
const declarations = new Declarations(libraries);
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
const tidy = async (path, text) => [
  path,
  await format(text, { ...(await resolveConfig(join(root, path))), filepath: path }),
];

const files = await Promise.all(
  catalogue.gameTypes.flatMap((gameType) => {
    const games = `test/stored-games/${gameType.id}.jsonl`;
    const language = RULE_LANGUAGE.of(gameType);
    return [
      tidy(`docs/reference/${gameType.id}-contracts.md`, contractsPage(gameType)),
      tidy(
        `docs/reference/${gameType.id}-modules.md`,
        modulesPage(catalogue, gameType, declarations.slotTypesOf(gameType.id)),
      ),
      ...(language ? [tidy(`docs/reference/${gameType.id}-rules.md`, rulesPage(catalogue, gameType, language))] : []),
      [games, withNewGames(catalogue, gameType, read(games))],
    ];
  }),
);

const withSample = createCatalogue([], [sampleGame]);
files.push(
  await tidy('docs/reference/board-game-contracts.md', contractsPage(sampleGame)),
  await tidy(
    'docs/reference/board-game-modules.md',
    modulesPage(withSample, sampleGame, declarations.slotTypesOf('board-game', 'SharedSlots')),
  ),
  await tidy('docs/reference/board-game-rules.md', rulesPage(withSample, sampleGame, RULE_LANGUAGE.of(sampleGame))),
);

for (const library of libraries) {
  const gameType = catalogue.gameTypes.find(({ id }) => id === library);
  const text = pluginPage(declarations, library, libraries, gameType);
  files.push(await tidy(`docs/reference/${pluginPagePath(library)}`, text));
}

files.push(
  await tidy('docs/reference/analytics-views.md', viewsPage()),
  await tidy('docs/reference/analytics-questions.md', questionsPage()),
  await tidy('docs/reference/contracts.md', sharedContractsPage(catalogue.gameTypes)),
  await tidy('docs/reference/events.md', eventsPage(catalogue)),
  await tidy('docs/reference/exports.md', exportsPage()),
  await tidy('libs/client/src/openapi.generated.ts', await clientTypes(catalogue)),
);

const stale = files.filter(([path, text]) => read(path) !== text);
if (process.argv.includes('--check') && stale.length > 0) {
  stop(`Out of date: ${stale.map(([path]) => path).join(', ')}. Run "npm run generate".`);
}
for (const [path, text] of stale) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
  console.log(`wrote ${path}`);
}
