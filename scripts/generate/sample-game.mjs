import { boardGame, Grid } from '../../dist/libs/board-game/src/public.js';

/** A game with nothing of its own, whose pages therefore show what every game made with `boardGame` has. */
export const sampleGame = boardGame({
  id: 'board-game',
  version: 1,
  title: 'Games made with boardGame',
  summary: "Each game has a plain variant, named by its id. On these pages, `red` and `blue` stand for a game's seats.",
  seats: ['red', 'blue'],
  setup: () => ({ grid: Grid.squares(3), pieces: { a1: 'red', c3: 'blue' } }),
  moves: ({ position }) => position.empties,
  apply: ({ move, turn }) => ({ pieces: { [move]: turn } }),
});
