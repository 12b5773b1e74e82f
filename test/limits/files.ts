// The limits on game files and definition files, each with a file of a given size.
import { times } from './requests';

type FileLimit = [
  limit: string,
  sizes: [inside: number, past: number, farPast: number],
  content: (size: number) => string,
  namesTheLimit: RegExp,
];

const MB = 2 ** 20;
const pgn = (tags: string, moves = '1. f5 d6') => `[Event "Open"]\n${tags}\n\n${moves} *\n`;
const sgf = (rest: string) => `(;GM[2]FF[4]SZ[8];B[fe]${rest})\n`;
const lines = (characters: number, line: string) => `${line}\n`.repeat(characters / (line.length + 1));

// prettier-ignore
export const GAME_FILES: FileLimit[] = [
  ['a line', [100_000, 100_001, 50 * MB], (n) => pgn('', `1. f5 d6\n${'{}'.repeat(n / 2).padEnd(n)}\n`), /100,000/],
  ['a game of PGN', [999_000, 1_001_000, 20 * MB], (n) => pgn('', `1. f5 d6\n${lines(n, '{} '.repeat(30))}`), /1,000,000/],
  ['a game of SGF', [999_000, 1_001_000, 20 * MB], (n) => sgf(lines(n, ';C[]'.repeat(20))), /1,000,000/],
  ['nesting in PGN', [1000, 1001, 400_000], (n) => pgn('', `1. f5 d6\n${'(\n'.repeat(n)}${')\n'.repeat(n)}`), /1,000 deep/],
  ['nesting in SGF', [999, 1000, 2_000_000], (n) => sgf('(;'.repeat(n) + ')'.repeat(n)), /1,000 deep/],
  ["a player's name", [80, 81, 99_000], (n) => pgn(`[Black "${'a'.repeat(n)}"]`), /80 characters/],
  ['a site', [200, 201, 99_000], (n) => pgn(`[Site "${'a'.repeat(n)}"]`), /200 characters/],
];

/** No legal game reaches these limits, so only what is past them is tried. */
// prettier-ignore
export const ILLEGAL_GAME_FILES: [limit: string, sizes: number[], content: FileLimit[2], namesTheLimit: RegExp][] = [
  ['moves', [5001, 300_000], (n) => pgn('', `1. ${'f5\n'.repeat(n)}`), /5,000 moves/],
  ['a json game', [8_000_001, 30 * MB], (n) => `{"format":"outflank","events":[${'{},'.repeat(n / 3)}0]}`, /8,000,000/],
  ['nesting in json', [101, 2_000_000], (n) => `{"format":"outflank","events":${'['.repeat(n - 1)}${']'.repeat(n - 1)}}`, /100/],
];

const HEAD = 'extends: standard\n';
const openings = (count: number) => `${HEAD}rules: {opening-list: {lines: [${times(count, () => 'f5').join()}]}}\n`;
/** Each level stands for ten of the one before, and merges make the result a valid definition. */
function merges(levels: number): string {
  const level = (n: number) => `  forbid-when:${n + 1}: &a${n + 1} {<<: [${times(10, () => `*a${n}`).join(', ')}]}\n`;
  return `${HEAD}rules:\n  forbid-when:0: &a0 {expression: 'false'}\n${times(levels, level).join('')}`;
}

// prettier-ignore
export const DEFINITION_FILES: FileLimit[] = [
  ["a definition's size", [MB, MB + 1, 50 * MB], (n) => `${openings(25_000)}#`.padEnd(n, 'x'), /1 MB/],
  ['tokens', [249_000, 250_001, 1_000_000], (n) => HEAD + lines(n, '#'), /250,000/],
  ['aliases', [4, 5, 60], merges, /1 MB/],
];

/** The costliest ways to fill a definition file that is inside the limits on size. */
export const DENSE_DEFINITIONS: [shape: string, content: string, names: RegExp][] = [
  ['brackets', `${HEAD}rules: ${'['.repeat(500_000)}${']'.repeat(500_000)}`, /32 deep/],
  ['nested lists', `${HEAD}rules:\n  ${'- '.repeat(120_000)}a`, /32 deep/],
  ['items', openings(124_000), /25,?000/],
  ['keys', HEAD + times(70_000, (n) => `k${n}:\n`).join(''), /k0/],
];
