import type { Engine } from '@outflank/rules';

export const engine: Engine = { bots: [] };
