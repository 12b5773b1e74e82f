import { colourOf } from '../seat-colours';
import type { Skin } from '../skin';
import { describeChanges } from './changes';
import { isPlacement } from './moves';
import { cellsOf, type ReversiPosition } from './position';
import { ReversiBoard } from './reversi-board';

export const reversiSkin: Skin = {
  Board: ReversiBoard,
  hasPrompt: false,
  look: {
    ground: 'var(--felt)',
    line: 'var(--felt-line)',
    mark: '#ffd43b',
    draw: ({ piece }) => (
      <circle r={4} fill={colourOf(piece?.seat ?? '')} stroke="rgb(0 0 0 / 35%)" strokeWidth={0.4} />
    ),
  },
  cellsOf: ({ position }) => cellsOf(position as ReversiPosition),
  cellWord: 'square',
  featured: ['standard'],
  idea: 'Place a disc so that it traps a line of your opponent’s discs against another of yours, and they turn to your colour. When nobody can move, more discs win. A corner never turns.',
  basics: [
    'Black starts, and the players take turns to place one disc of their colour on an empty square.',
    'The disc must outflank: it closes a straight line of opposing discs, along a row, a column or a diagonal, against another disc of yours. Every line that it closes turns to your colour.',
    'If you have no such move, you pass. You may not pass otherwise.',
    'When nobody can move, each disc scores a point, and the highest score wins.',
  ],
  showsMove: isPlacement,
  describeChanges,
};
