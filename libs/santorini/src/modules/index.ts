import { clockModule, startingPlayerModule, type RuleModule } from '@outflank/rules';
import { starterOf } from '../contracts/set-up';
import { gods } from '../gods';
import { SANTORINI } from '../shape';
import { SEATS } from '../slots';
import { deal } from './deal';
import { godDraft } from './god-draft';
import { rule } from './rule';
import { startPosition } from './start-position';

export const modules: readonly RuleModule[] = [
  ...gods,
  clockModule(SANTORINI, 1),
  clockModule(SANTORINI, 2),
  deal,
  godDraft,
  rule,
  startPosition,
  startingPlayerModule(SANTORINI, SEATS, starterOf),
];
