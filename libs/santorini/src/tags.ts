/** The tag of every card's module. */
export const GOD = 'god';

/** The tag of the ten simple gods. */
export const SIMPLE = 'simple';

// A card has these unless it says that it suits such a game.
export const NOT_FOR_THREE = 'not-for-three';
export const NOT_FOR_FOUR = 'not-for-four';
export const USUAL_BOARD_ONLY = 'usual-board-only';
