/** How each game is played with no rule added, by game type. */
export const BASICS: Partial<Record<string, readonly string[]>> = {
  reversi: [
    'Black starts, and the players take turns to place one disc of their colour on an empty square.',
    'The disc must outflank: it closes a straight line of opposing discs, along a row, a column or a diagonal, against another disc of yours. Every line that it closes turns to your colour.',
    'If you have no such move, you pass. You may not pass otherwise.',
    'When nobody can move, each disc scores a point, and the highest score wins.',
  ],
  santorini: [
    'Each player places two workers on the board, Blue first.',
    'On your turn, move one worker to one of the eight spaces around it that has no worker and no dome. It may step up one level, or down any number.',
    'Then build on a free space beside that worker: a block, or a dome on top of three blocks.',
    'You win by stepping up onto the third level. You lose if you cannot both move and build.',
  ],
};
