export const MAX_PLAYERS = 256;
export const MAX_ROUNDS = MAX_PLAYERS - 1;
