import { moveOf } from '@outflank/client';
import { parseSquare } from '@outflank/reversi';
import { quote } from '@outflank/rules';
import type { Format, Recording } from './format';

const PASS = /^(pass|pa|ps|--)$/;
/** A square may be `f5` or `5f`, but a line keeps to one form, or `5f5` could be read either way. */
const TOKENS = [/pass|pa|ps|--|[a-z]\d{1,2}|\d+[.)]?|[\s,;]+|./gu, /pass|pa|ps|--|\d{1,2}[a-z]|\d+[.)]|[\s,;]+|./gu];

/** The moves of a line as far as they go, and the text at which they stop. */
function scan(line: string, tokens: RegExp): { moves: string[]; rest: string } {
  const moves: string[] = [];
  for (const { 0: token, index } of line.toLowerCase().matchAll(tokens)) {
    const move = PASS.test(token) ? 'pass' : parseSquare(token)?.name;
    if (move !== undefined) moves.push(move);
    else if (!/^(\d+[.)]?|[\s,;]+)$/.test(token)) return { moves, rest: line.slice(index) };
  }
  return { moves, rest: '' };
}

function read(text: string): Recording[] | null {
  const games: string[][] = [];
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.trim().replace(/^"(.*)"$/, '$1');
    const readings = TOKENS.map((tokens) => scan(line, tokens));
    const { moves, rest } = readings.find((each) => each.rest === '') ?? readings[0] ?? { moves: [], rest: line };
    // A title may begin like a move, but a game with a slip in it begins with two.
    const isTitle = games.length === 0 && rest !== '' && moves.length < 2 && !/([a-z]\d){3}/i.test(line);
    if (isTitle || (rest === '' && moves.length === 0)) continue;
    if (rest !== '') throw new Error(`Line ${index + 1} has ${quote(rest)} where a move is due, such as f5.`);
    // Numbered moves go on from the line before, unless each line is a whole game with a number of its own.
    const goesOn = Number(/^(\d+)[.)]/.exec(line)?.[1]) > 1 && (moves.length <= 2 || /\s\d+[.)]/.test(line));
    const game = goesOn ? games.at(-1) : undefined;
    if (game) for (const move of moves) game.push(move);
    else games.push(moves);
  }
  return games.length === 0 ? null : games.map((moves) => ({ rules: {}, moves }));
}

export const transcript: Format = {
  id: 'transcript',
  gameType: 'reversi',
  variant: 'standard',
  // The first move shows whose it was.
  holds: ['starting-player'],
  keepsTurn: true,
  read,

  objection({ origin, overrides, ply }, events) {
    const isDrawn = events.some(({ data }) => data.seed !== undefined);
    if (origin === 'fork' || isDrawn || 'start-position' in overrides) return 'a game with a start of its own';
    return ply === 0 ? 'a game with no moves' : null;
  },

  write(_state, events) {
    const moves = events.flatMap((event) => moveOf(event)?.move ?? []);
    return `${moves.filter((move) => move !== 'pass').join('')}\n`;
  },
};
