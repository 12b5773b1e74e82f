import { GAME_EXAMPLES, GAME_VIEWS } from '@outflank/analytics';
import type { ExampleQuery, ViewDescription } from '@outflank/database';
import { RATING_EXAMPLES, RATING_VIEWS } from '@outflank/ratings';
import { TOURNAMENT_VIEWS } from '@outflank/tournaments';

/** Every view that analysts can read, in the order in which migrations create them. */
export const VIEWS: readonly ViewDescription[] = [...GAME_VIEWS, ...RATING_VIEWS, ...TOURNAMENT_VIEWS];

/** Shown in the API and the docs, in this order. */
export const EXAMPLES: readonly ExampleQuery[] = [...GAME_EXAMPLES, ...RATING_EXAMPLES];
