import { PASS } from '@outflank/rules';
import { wrapped } from './metadata';
import { squaresIn, type Ending } from './recorded-result';
import type { PortableGame } from './portable-game';
import { notationWriter, type Labels } from './notation-writer';
import { STANDARD_SETTINGS } from './settings';
import { makeWinner } from './written-result';

const TERMINATIONS = {
  recorded: '',
  resigned: 'resigned',
  timeout: 'time forfeit',
  agreed: 'agreed',
  claimed: 'abandoned',
  awarded: 'adjudication',
};

/** Custom tags could hold these, but other programs would ignore them and misread the game. */
function objection({ start, first, komi, anti }: PortableGame): string | null {
  if (start.rows !== 8 || start.columns !== 8) return 'a board other than 8 by 8';
  if (start.cells !== STANDARD_SETTINGS.start.cells) return 'a start other than the usual one';
  if (first !== STANDARD_SETTINGS.first) return 'a game in which White moves first';
  return komi !== 0 ? 'komi' : anti ? 'the rule `anti`' : null;
}

function makeResult(ending: Ending | null, squares: number): string {
  if (!ending) return '*';
  const { winner, margin } = ending;
  if (margin !== null) return `${(squares + margin) / 2}-${(squares - margin) / 2}`;
  return makeWinner(winner);
}

/** `PlyCount` and the closing result let a reader detect truncation. */
function write({ start, plies }: PortableGame, labels: Labels, ending: Ending | null): string {
  const result = makeResult(ending, squaresIn(start));
  const [year = '????', month = '??', day = '??'] = labels.playedOn.match(/\d+/g) ?? [];
  const tags = Object.entries({
    Event: labels.tournament || '?',
    Site: labels.site || '?',
    Date: `${year}.${month}.${day}`,
    Round: labels.round,
    Black: labels.black || '?',
    White: labels.white || '?',
    Result: result,
    Variant: labels.opening,
    BlackElo: labels.blackRating,
    WhiteElo: labels.whiteRating,
    Termination: ending ? TERMINATIONS[ending.reason] : '',
    UnicodeEscapes: labels.escapes,
    PlyCount: String(plies.length),
  }).map(([name, value]) => (value === '' ? '' : `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`));
  const moves = plies.map(({ move }, index) => {
    // After a number, Edax waits for a square, and would run on into the next game.
    const isNumbered = index % 2 === 0 && (move !== PASS || index < plies.length - 1);
    return `${isNumbered ? `${index / 2 + 1}. ` : ''}${move === PASS ? '--' : move}`;
  });
  return `${tags.join('')}\n${wrapped([...moves, result], ' ')}\n\n`;
}

export const pgnWriter = notationWriter({
  title: 'PGN',
  purpose: 'The moves and details, for game sites and databases.',
  extension: 'pgn',
  mediaType: 'application/x-chess-pgn',
  hasTournament: true,
  reasons: Object.keys(TERMINATIONS),
  objection,
  write,
});
