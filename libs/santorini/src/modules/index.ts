import { clockModule, startingPlayerModule, type RuleModule } from '@outflank/rules';
import { starterOf } from '../contracts/set-up';
import { gods } from '../gods';
import { SANTORINI } from '../shape';
import { ALL_SEATS } from '../seats';
import { boardSize } from './board-size';
import { deal } from './deal';
import { godDraft } from './god-draft';
import { rule } from './rule';
import { startPosition } from './start-position';
import { teams } from './teams';
import { threePlayers } from './three-players';

export const modules: readonly RuleModule[] = [
  ...gods,
  boardSize,
  clockModule(SANTORINI, 1),
  clockModule(SANTORINI, 2),
  deal,
  godDraft,
  rule,
  startPosition,
  startingPlayerModule(SANTORINI, ALL_SEATS, starterOf),
  teams,
  threePlayers,
];
