import { gamesSource, heapSource, raceSource } from '../../../../test/plugin-game-types';
import { pluginFolder, save } from '../../../../test/plugins';
import { loadCatalogue } from '../catalogue';

const folder = pluginFolder();
let files = 0;
const file = (...gameTypes) => save(folder, `plugin-${++files}.cjs`, gamesSource(...gameTypes));
const failure = (...paths) => loadCatalogue(paths).then(JSON.stringify, ({ message }) => message);
const ownModule = (fields) => `modules: [{
  id: 'own', gameType: 'heap', version: 1, summary: 'Own.', parameters: z.strictObject({}), strategy: () => ({}),
  contract: {}, ${fields}
}]`;

it.each([
  [`id: 'reversi', version: 2`, /A built-in game type has it/],
  [`id: 'Heap!'`, /write it in a-z, 0-9 and hyphens/],
  [`cellsOf: undefined`, /cellsOf/],
  [`hasSkin: true`, /no skin for the game type of a plugin/],
  [`events: { GameEnded: { summary: 'Mine.', schemaVersion: 1, data: z.object({}) } }`, /keeps the name `GameEnded`/],
  [`variants: [{ name: 'standard', gameType: 'heap' }]`, /the variant `standard`, which `reversi` has/],
  [`variants: [{ name: 'heap', extends: 'standard' }]`, /the variant `heap`: extends: /],
  [`variants: [{ name: 'heap', gameType: 'heap', rules: { gone: {} } }]`, /There is no module `gone`/],
  [ownModule(`id: 'heap'`), /has the game type's id/],
  [ownModule(`strategy: () => ({ team: null })`), /the module `own`: strategy: There is no slot `team`/],
])('refuses a game type with %s', async (fields, message) => {
  const path = file(heapSource(fields));
  expect(await failure(path)).toMatch(new RegExp(`^The plugin ${path} .*${message.source}`));
});

it('names both files that export the same version of a game type', async () => {
  const [first, second] = [file(heapSource()), file(heapSource())];
  expect(await failure(first, second)).toContain(`${second} exports version 1 of \`heap\`, and so does ${first}.`);
});

it('keeps every version of a game type, each with its own modules', async () => {
  const catalogue = await loadCatalogue([file(raceSource('version: 2', { columns: 5 })), file(raceSource())]);
  const widths = [1, 2, undefined].map(
    (version) => catalogue.module(catalogue.gameType('race', version), 'wider', 1).strategy({}).columns,
  );
  expect(widths).toEqual([4, 6, 6]);
});
