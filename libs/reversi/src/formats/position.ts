import type { Format } from '@outflank/records';
import { makePosition } from '../board/position-text';
import { findBoards } from '../positions/find-boards';
import { plainWriter } from './plain-text';
import { positionEntries } from './position-entries';

export const position: Format = {
  id: 'position',
  find({ text }) {
    const found = findBoards(text);
    return found?.layout === 'brackets' ? found.index : null;
  },
  read: positionEntries,

  writer: plainWriter({
    title: 'Position',
    purpose: 'The latest board as text, to start a game or a variant from.',
    keeps: [],
    extension: 'pos',
    holdsMany: true,
    write: ({ last }) => `${makePosition(last)}\n`,
  }),
};
