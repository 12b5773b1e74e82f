import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (...path) => readFileSync(join(__dirname, '../..', ...path), 'utf8');

/** The names that a file exports from another, or imports from the project outside its own folder. */
const namesIn = (source) =>
  [...source.matchAll(/^(?:export|import(?=[^;]* from '(?:\.\.|@outflank))) (?:type )?\{([^}]*)\} from/gm)].flatMap(
    ([, names]) => names.match(/\b(?!type\b)\w+/g),
  );

/** `rule` is the language itself, which a plugin has no need to repeat. */
const isOrdinary = (file) => !/\.test\.ts$|^(index|rule)\.ts$/.test(file);

it.each([
  ['reversi', 'modules', []],
  ['santorini', 'modules', ['card-kit.ts']],
  ['santorini', 'gods', ['card-kit.ts']],
])('a plugin can import all that the built-in %s %s use', (game, folder, more) => {
  const entries = [read('rules/src/public.ts'), ...['public.ts', ...more].map((file) => read(game, 'src', file))];
  // The first only words a message, and the second lists the built-in cards, which a plugin names by id.
  const exported = new Set(['pluralize', 'gods', ...entries.flatMap(namesIn)]);
  const files = readdirSync(join(__dirname, '../..', game, 'src', folder)).filter(isOrdinary);
  const used = files.flatMap((file) => namesIn(read(game, 'src', folder, file)));
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((name) => !exported.has(name))).toEqual([]);
});
