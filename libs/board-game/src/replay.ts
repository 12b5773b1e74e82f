import { begin, events, evolve, moveIn, positionSchema } from './events';
import { parseMove } from './moves';
import type { Position } from './position';

/** The members of a game type that are the same for every game of this kind. None needs a plugin's code. */
export const replayMembers = {
  events,
  positionSchema,
  begin,
  evolve,
  view: (position: Position) => position.write(),
  cellsOf: (position: Position) => position.draw(),
  hiddenState: () => ({}),
  parseMove,
  makeMove: (move: string) => move,
  moveOf: moveIn,
};
