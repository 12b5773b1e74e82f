import { blackEdge, gods, revisions } from './balance';
import type { ExampleQuery } from './example';
import { explorerCounts } from './explorer';
import { firstCorner, lastMover, openings, passes, thinkingTime } from './play';
import { bestPlayers, upsets } from './players';
import { actions, endings } from './rules';

/** Shown in the API and the docs, in this order. */
export const EXAMPLES: readonly ExampleQuery[] = [
  ...[blackEdge, firstCorner, lastMover, revisions, gods],
  ...[passes, openings, explorerCounts, bestPlayers, upsets, thinkingTime, endings, actions],
];
