import { clockModule, startingPlayerModule, type RuleModule } from '@outflank/rules';
import { COLOURS } from '../board/cell';
import { REVERSI } from '../shape';
import { anti } from './anti';
import { autoPass } from './auto-pass';
import { boardSize } from './board-size';
import { emptiesToWinner } from './empties-to-winner';
import { fixedSquares } from './fixed-squares';
import { flipDirections } from './flip-directions';
import { forbidWhen } from './forbid-when';
import { freeOpening } from './free-opening';
import { handicap } from './handicap';
import { hexagon } from './hexagon';
import { holes } from './holes';
import { komi } from './komi';
import { noPass } from './no-pass';
import { openingList } from './opening-list';
import { parallelStart } from './parallel-start';
import { placeAnywhere } from './place-anywhere';
import { placeBeside } from './place-beside';
import { randomStart } from './random-start';
import { rolit } from './rolit';
import { rolitStart } from './rolit-start';
import { rule } from './rule';
import { scoreBy } from './score-by';
import { seats } from './seats';
import { squareValues } from './square-values';
import { startPosition } from './start-position';
import { startingDiscs } from './starting-discs';
import { teams } from './teams';
import { torus } from './torus';
import { winWhen } from './win-when';

export const modules: readonly RuleModule[] = [
  anti,
  autoPass,
  boardSize,
  emptiesToWinner,
  fixedSquares,
  flipDirections,
  forbidWhen,
  freeOpening,
  handicap,
  hexagon,
  holes,
  komi,
  noPass,
  openingList,
  parallelStart,
  placeAnywhere,
  placeBeside,
  randomStart,
  rolit,
  rolitStart,
  rule,
  scoreBy,
  seats,
  squareValues,
  startPosition,
  startingDiscs,
  teams,
  torus,
  winWhen,
  clockModule(REVERSI, 1),
  startingPlayerModule(REVERSI, COLOURS),
];
