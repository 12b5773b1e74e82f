import type { Format } from '@outflank/records';
import { DISCS, EMPTY, HOLE } from '../board/cell';
import { findBoards } from '../positions/find-boards';
import { plainWriter } from './plain-text';
import { positionEntries } from './position-entries';

export const obf: Format = {
  id: 'obf',
  find({ text }) {
    const found = findBoards(text);
    return found && found.layout !== 'brackets' ? found.index : null;
  },
  read: positionEntries,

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
