import { linesOf, NO_METADATA, type Entry, type GameFile } from '@outflank/records';
import { NO_SIDE } from '../positions/last-positions';
import { readPositions, type WrittenPosition } from '../positions/read-positions';
import { entryOf } from './plain-text';
import { recordRules, STANDARD_SETTINGS } from './settings';
import { stopsEarly } from './stops-early';
import { parseResult } from './written-result';

/** Each board of a file as a game from that start. One with no side to move is a `position`, and any other `obf`. */
export function* positionEntries(file: GameFile): Iterable<Entry> {
  let game = 0;
  let before: WrittenPosition | undefined;
  for (const found of readPositions(linesOf(file))) {
    const { line } = found;
    if (found.kind === 'warning') yield { kind: 'warning', game, line, message: found.message };
    else if (found.kind !== 'position') yield entryOf('obf', ++game, line, found.message);
    else {
      yield* entriesOf(found, ++game, before);
      before = found;
    }
  }
}

function* entriesOf(position: WrittenPosition, game: number, before: WrittenPosition | undefined): Iterable<Entry> {
  const { line, layout, board, toMove, moves, closing, unended } = position;
  const cut = ' The file may be cut off.';
  if (toMove === null && layout !== 'brackets') {
    yield entryOf('obf', game, line, NO_SIDE + (unended ? cut : ''));
    return;
  }
  if (unended && moves.length === 1 && before && before.scores.length > 0) {
    yield entryOf('obf', game, line, `The last move has no score.${cut}`);
    return;
  }
  const settings = { ...STANDARD_SETTINGS, start: board, first: toMove ?? 'black' };
  const result = parseResult(closing, settings);
  yield entryOf(toMove ? 'obf' : 'position', game, line, { ...NO_METADATA, ...recordRules(settings), moves, result });
  const sign = unended && signOfCut({ ...position, toMove: settings.first }, unended.text, before);
  if (sign) yield { kind: 'warning', game, line: unended.line, message: `The last line ${sign}.${cut}` };
}

const isScored = ({ board, toMove, scores }: WrittenPosition): boolean =>
  toMove !== null && scores.length >= board.moves(toMove).length;

/** A file that is cut off may end in a valid line. Only the line before shows that scores are missing. */
function signOfCut(position: WrittenPosition, end: string, before: WrittenPosition | undefined): string | false {
  const { board, toMove, moves, closing, layout } = position;
  if (moves.length > 0)
    return (
      closing === '' &&
      stopsEarly({ start: board, first: toMove ?? 'black' }, moves) &&
      'has no line end, and its game stops early'
    );
  if (layout !== 'line') return false;
  if (!end.endsWith(';')) return 'has no `;`';
  return before !== undefined && isScored(before) && !isScored(position) && 'does not score every move';
}
