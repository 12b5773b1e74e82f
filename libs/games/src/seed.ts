import { randomInt } from 'node:crypto';

export const MAX_SEED = 2 ** 32 - 1;

export const newSeed = (): number => randomInt(MAX_SEED + 1);
