import type { Definition } from '@outflank/rules';
import { REVERSI } from './shape';

export const variants: readonly Definition[] = [
  {
    name: 'standard',
    title: 'Reversi',
    description: 'The usual game on 8 by 8. More discs win.',
    gameType: REVERSI,
    options: ['board-size', 'starting-player', 'start-position'],
  },
  {
    name: 'tournament',
    title: 'Tournament Reversi',
    description: 'Scored as in tournaments: the winner also gets the empty squares.',
    extends: 'standard',
    rules: { 'empties-to-winner': {} },
  },
];
