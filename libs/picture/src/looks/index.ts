import { generalLook } from './general';
import type { Look } from './look';
import { reversiLook } from './reversi';
import { santoriniLook } from './santorini';

/** The game types that have a look of their own. */
const LOOKS = new Map([
  ['reversi', reversiLook],
  ['santorini', santoriniLook],
]);

export const lookOf = (gameType: string): Look => LOOKS.get(gameType)?.() ?? generalLook();
