import { startingPlayer, type RuleModule } from '@outflank/rules';
import { COLOURS } from '../board/cell';
import { REVERSI } from '../shape';
import { boardSize } from './board-size';
import { emptiesToWinner } from './empties-to-winner';
import { startPosition } from './start-position';

export const modules: readonly RuleModule[] = [
  boardSize,
  emptiesToWinner,
  startingPlayer(REVERSI, COLOURS),
  startPosition,
];
