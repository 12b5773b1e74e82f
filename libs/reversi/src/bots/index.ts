import type { Engine } from '@outflank/rules';
import { isAction, type Move } from '../action-move';
import { greedy, lookahead } from './formula';
import { review } from './review';
import { strong } from './strong';

export const engine: Engine = {
  bots: [greedy, lookahead, strong],
  review,
  verbOf: (move: Move) => (isAction(move) ? move.verb : null),
};
