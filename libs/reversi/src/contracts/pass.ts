import type { Contract, Passed, Situation } from '@outflank/rules';
import { canPass } from '../moves';
import { turnOf, type Reversi } from '../shape';
import { legalMovesAdvice } from './advice';
import { boardBeforeEffects, effectsRecorded } from './effects';
import { onePly, turnMovesOn } from './turn';

export const passContract: Contract<Situation<Reversi>, Passed<Reversi>> = {
  preconditions: [
    {
      id: 'pass-not-allowed',
      description: 'The seat on turn has no legal move, or a rule lets it pass.',
      holds: (situation) => canPass(turnOf(situation, situation.turn)),
      explain: (situation) =>
        `${situation.slots.mayPass.length > 0 ? 'You may not pass now.' : 'Only a player with no legal move may pass.'} ${legalMovesAdvice(situation)}`,
    },
  ],
  postconditions: [
    {
      id: 'board-unchanged',
      description: 'The pass itself changes no square.',
      holds: (passed) => boardBeforeEffects(passed).cells === passed.position.board.cells,
    },
    effectsRecorded,
    turnMovesOn,
    onePly,
  ],
};
