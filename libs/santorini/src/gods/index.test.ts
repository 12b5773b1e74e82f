import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gods } from '../../test/given';

const SOURCE = join(__dirname, '..');
const sources = readdirSync(SOURCE, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));

/** In a comment, a message or any part of an identifier. */
function godsNamedIn(file) {
  const words = readFileSync(join(SOURCE, file), 'utf8').match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g);
  return gods.filter((god) => words.some((word) => word.toLowerCase() === god));
}

it.each(gods)('has %s name itself and no other god, with its tests beside it', (god) => {
  expect(godsNamedIn(`gods/${god}.ts`)).toEqual([god]);
  expect(readdirSync(__dirname)).toContain(`${god}.test.ts`);
});

it('keeps nothing but the gods and their list in this folder', () => {
  const names = sources.filter((file) => dirname(file) === 'gods').map((file) => basename(file, '.ts'));
  expect(names.sort()).toEqual([...gods, 'index'].sort());
});

it('names no god anywhere else', () => {
  const naming = sources.filter((file) => dirname(file) !== 'gods' && godsNamedIn(file).length > 0);
  expect(naming).toEqual([]);
});
