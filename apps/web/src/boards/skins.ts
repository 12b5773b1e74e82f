import type { BoardState } from './board-props';
import { generalSkin } from './general/skin';
import { reversiSkin } from './reversi/skin';
import { santoriniSkin } from './santorini/skin';
import type { Skin } from './skin';

/** The game types that have a look of their own. Any other is drawn from the `board` in its states. */
const SKINS = new Map([
  ['reversi', reversiSkin],
  ['santorini', santoriniSkin],
]);

export const skinOf = (gameType: string): Skin => SKINS.get(gameType) ?? generalSkin;

export const FEATURED_VARIANTS = [...SKINS.values()].flatMap(({ featured = [] }) => featured);
export const [USUAL_VARIANT = ''] = FEATURED_VARIANTS;

export const skippedIn = (state: BoardState | undefined): string | undefined =>
  state && skinOf(state.gameType).skippedIn?.(state);
