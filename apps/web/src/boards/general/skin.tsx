import { lazy, Suspense } from 'react';
import { Loading } from '../../shell/states';
import type { Skin } from '../skin';
import { CellDrawing } from './piece';

const GeneralBoard = lazy(async () => ({ default: (await import('./general-board')).GeneralBoard }));

/** For any game type that has no look of its own. */
export const generalSkin: Skin = {
  Board: (props) => (
    <Suspense fallback={<Loading label="Loading the board" />}>
      <GeneralBoard {...props} />
    </Suspense>
  ),
  hasPrompt: true,
  look: {
    ground: 'var(--slate)',
    line: 'var(--slate-line)',
    mark: 'var(--amber)',
    draw: (cell, seats) => <CellDrawing cell={cell} seats={seats} />,
  },
  cellsOf: ({ board }) => (board?.cells.length ? board : undefined),
  cellWord: 'cell',
  nameOfMove: (move) => move.replace(/^use /, ''),
  explainsRefusals: true,
  showsMove: (move) => move !== 'pass' && /^[a-z]\d*(?:[ -][a-z]\d+)*$/.test(move),
};
