import { readdirSync, readFileSync } from 'node:fs';
import { fileInMemory } from '@outflank/records';
import { corpusPath } from '../../../test/corpus';
import { entriesIn, imported, recordsIn } from './notations';

const bytesOf = (...steps) => readFileSync(corpusPath(...steps));
const filesIn = (folder) => readdirSync(corpusPath(folder)).map((name) => [folder, name]);
const names = ['WTHOR.JOU', 'WTHOR.TRN'].map((name) => fileInMemory(name, bytesOf('wthor', name)));

it.each(['pgn', 'ggf', 'sgf'].flatMap(filesIn))('plays %s/%s to its recorded winners', (folder, name) => {
  const bytes = bytesOf(folder, name);
  const { games, faults, warnings } = imported(bytes);
  expect([...faults, ...warnings]).toEqual([]);
  expect(games).toHaveLength(bytes.toString().match(/\[Event |GM\[/g).length);
  const winners = games.map(({ game }) => game.result.winners[0] ?? null);
  expect(winners).toEqual(recordsIn(bytes).map(({ result }) => result.winner));
});

it.each(filesIn('ggf'))('plays %s/%s to its recorded margins', (folder, name) => {
  const bytes = bytesOf(folder, name);
  const recorded = [...bytes.toString().matchAll(/RE\[(.*?)\]/g)].map(([, margin]) => expect.closeTo(+margin + 0, 2));
  expect(imported(bytes).games.map(({ game: { result } }) => result.score.black - result.score.white)).toEqual(
    recorded,
  );
});

it.each([
  ['WTH_1977.pgn', 'WTH_1977.wtb'],
  ['r-WTHOR-1977.pgn', 'WTH_1977.wtb'],
  ['WTH_1985.pgn', 'WTH_1985.wtb'],
])('finds in %s the games of %s', (pgn, wtb) => {
  const identities = (records) =>
    records.map(({ rules, playedOn, moves, result }) => JSON.stringify([rules, playedOn, moves, result.score])).sort();
  expect(identities(recordsIn(bytesOf('pgn', pgn)))).toEqual(identities(recordsIn(bytesOf('wthor', wtb), names)));
});

it('reads all of WTHOR with its names, and without a fault or a warning', () => {
  const kinds = {};
  for (const [folder, name] of filesIn('wthor'))
    for (const { kind } of entriesIn(bytesOf(folder, name), names)) kinds[kind] = (kinds[kind] ?? 0) + 1;
  expect(kinds).toEqual({ companion: 2, game: 137_548 });
}, 60_000);
