import type { ExampleQuery } from '@outflank/database';
import { blackEdge, gods, revisions } from './balance';
import { explorerCounts } from './explorer';
import { firstCorner, lastMover, openings, passes, thinkingTime } from './play';
import { bestPlayers, upsets } from './players';
import { actions, endings } from './rules';

export const GAME_EXAMPLES: readonly ExampleQuery[] = [
  ...[blackEdge, firstCorner, lastMover, revisions, gods],
  ...[passes, openings, explorerCounts, bestPlayers, upsets, thinkingTime, endings, actions],
];
