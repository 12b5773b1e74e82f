import type { Engine } from '@outflank/rules';
import { greedy, lookahead } from './formula';
import { review } from './review';
import { strong } from './strong';

export const engine: Engine = { bots: [greedy, lookahead, strong], review };
