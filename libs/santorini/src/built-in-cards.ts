import { selfOf } from '@outflank/rules';
import { UNDEALT } from './god';
import { gods } from './gods';
import type { Card } from './power';

/** For a `check`, whose slots do not yet hold the cards that are drafted or drawn. */
export const builtInCards: ReadonlyMap<string, Card> = new Map(
  gods.map((god) => [god.id, god.strategy(UNDEALT, selfOf(god.id)).deck as Card]),
);
