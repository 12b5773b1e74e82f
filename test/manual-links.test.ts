import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '..');
const list = (folder, options = {}) => readdirSync(join(ROOT, folder), options).map((name) => join(folder, name));
const manual = list('docs', { recursive: true }).filter((path) => path.endsWith('.md'));
const readmes = ['apps', 'libs'].flatMap((folder) => list(folder)).map((folder) => join(folder, 'README.md'));

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^ *```.*?^ *```/gms, '');

function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)].map(([link, path, anchor]) => ({
    link,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

it.each(['README.md', 'CHANGELOG.md', ...manual, ...readmes])('has no broken link in %s', (page) => {
  const isSound = ({ target, anchor }) =>
    existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  expect(linksOf(page).flatMap((each) => (isSound(each) ? [] : each.link))).toEqual([]);
});

it('lists every page of the manual in the README', () => {
  const listed = linksOf('README.md').map(({ target }) => target);
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
