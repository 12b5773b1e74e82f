import type { Contract, Passed, Situation } from '@outflank/rules';
import { hasMove } from '../moves';
import { turnOf, type Reversi } from '../shape';
import { legalMovesAdvice } from './play';
import { onePly, turnMovesOn } from './turn';

export const passContract: Contract<Situation<Reversi>, Passed<Reversi>> = {
  preconditions: [
    {
      id: 'pass-not-allowed',
      description: 'The seat on turn has no legal move.',
      holds: (situation) => !hasMove(turnOf(situation, situation.turn)),
      explain: (situation) => `Only a player with no legal move may pass. ${legalMovesAdvice(situation)}`,
    },
  ],
  postconditions: [
    {
      id: 'board-unchanged',
      description: 'No square has changed.',
      holds: ({ position, after }) => after.position.board.cells === position.board.cells,
    },
    turnMovesOn,
    onePly,
  ],
};
