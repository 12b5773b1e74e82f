import { PASS } from '@outflank/rules';
import { wrapped } from './heading';
import { squaresIn, type Ending } from './recorded-result';
import type { ScoreSheet } from './score-sheet';
import { sheetWriter, type Labels } from './sheet-writer';
import { USUAL_TERMS } from './terms';

const TERMINATIONS = { recorded: '', resigned: 'resigned', timeout: 'time forfeit', agreed: 'agreed' };

/** Tags could be made up for these, but any other program would pass over them and misread the game. */
function objection({ start, first, komi, anti }: ScoreSheet): string | null {
  if (start.rows !== 8 || start.columns !== 8) return 'a board other than 8 by 8';
  if (start.cells !== USUAL_TERMS.start.cells) return 'a start other than the usual one';
  if (first !== USUAL_TERMS.first) return 'a game in which White moves first';
  return komi !== 0 ? 'komi' : anti ? 'the rule `anti`' : null;
}

function makeResult(ending: Ending | null, squares: number): string {
  if (!ending) return '*';
  const { winner, margin } = ending;
  if (margin !== null) return `${(squares + margin) / 2}-${(squares - margin) / 2}`;
  return winner === null ? '1/2-1/2' : winner === 'black' ? '1-0' : '0-1';
}

/** `PlyCount` and the closing result let a reader tell any cut. */
function write({ start, plies }: ScoreSheet, labels: Labels, ending: Ending | null): string {
  const result = makeResult(ending, squaresIn(start));
  const [year = '????', month = '??', day = '??'] = labels.playedOn.match(/\d+/g) ?? [];
  const tags = Object.entries({
    Event: labels.tournament || '?',
    Site: labels.site || '?',
    Date: `${year}.${month}.${day}`,
    Black: labels.black || '?',
    White: labels.white || '?',
    Result: result,
    BlackElo: labels.blackRating,
    WhiteElo: labels.whiteRating,
    Termination: ending ? TERMINATIONS[ending.reason] : '',
    PlyCount: String(plies.length),
  }).map(([name, value]) => (value === '' ? '' : `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`));
  const moves = plies.map(
    ({ move }, index) => `${index % 2 === 0 ? `${index / 2 + 1}. ` : ''}${move === PASS ? '--' : move}`,
  );
  return `${tags.join('')}\n${wrapped([...moves, result], ' ')}\n\n`;
}

export const pgnWriter = sheetWriter({ extension: 'pgn', mediaType: 'application/x-chess-pgn', objection, write });
