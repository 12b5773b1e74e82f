import { linesOf, NO_METADATA, type Format } from '@outflank/records';
import { DISCS, EMPTY, HOLE } from '../board/cell';
import { obfContentOf, parseObfLine } from '../obf';
import { entryOf, findByLines, plainWriter } from './plain-text';
import { recordRules } from './settings';

/** Also true for a damaged board, but not for a title's underline, which has no discs. */
function looksLikeBoard(line: string): boolean {
  const start = obfContentOf(line).replace(/\s/g, '').slice(0, 65);
  return start.replace(/[^XO*.-]/gi, '').length >= 48 && /[XO]/i.test(start);
}

export const obf: Format = {
  id: 'obf',
  find: ({ text }) => findByLines(text, looksLikeBoard, (line) => looksLikeBoard(line) || obfContentOf(line) === ''),

  *read(file) {
    let [game, followsScored] = [0, false];
    for (const { number, text, ended } of linesOf(file)) {
      const content = obfContentOf(text);
      if (content === '' || (game === 0 && !looksLikeBoard(text))) continue;
      const parsed = parseObfLine(content);
      game++;
      if (typeof parsed === 'string') {
        yield entryOf('obf', game, number, ended ? parsed : `${parsed} The file may be cut off.`);
        continue;
      }
      const settings = recordRules({ start: parsed.board, first: parsed.toMove });
      yield entryOf('obf', game, number, { ...NO_METADATA, ...settings, moves: [] });
      // A file cut off just after a `;` ends in a valid line. Only the line before shows that scores are missing.
      const isScored = parsed.scores.length >= parsed.board.moves(parsed.toMove).length;
      const lack = !content.endsWith(';') ? 'has no `;`' : followsScored && !isScored && 'does not score every move';
      if (!ended && lack)
        yield { kind: 'warning', game, line: number, message: `The last line ${lack}. The file may be cut off.` };
      followsScored = isScored;
    }
  },

  writer: plainWriter({
    title: 'OBF',
    purpose: 'The latest board on one line, for solvers such as Edax.',
    keeps: ['turn'],
    extension: 'obf',
    holdsMany: true,
    objection({ last }) {
      if (last.rows !== 8 || last.columns !== 8) return 'a board that is not 8 by 8';
      return last.count(HOLE) > 0 ? 'holes' : null;
    },
    write: ({ last, toMove }) => `${last.cells.replaceAll(EMPTY, '-')} ${DISCS[toMove]};\n`,
  }),
};
