/** The tag of every card's module. */
export const GOD = 'god';

/** The tag of the ten simple gods. */
export const SIMPLE = 'simple';

/** The tag of a card whose `players` lacks 3. */
export const NOT_FOR_THREE = 'not-for-three';
/** The tag of a card whose `players` lacks 4. */
export const NOT_FOR_FOUR = 'not-for-four';
/** The tag of a card without `anyBoard`. */
export const USUAL_BOARD_ONLY = 'usual-board-only';
