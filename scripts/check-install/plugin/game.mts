// A game and a module for it, whose types are all inferred. The compiler must refuse each marked line.
import { boardGame, Grid, modulesFor, one } from 'outflank/board-game';
import { z } from 'outflank/rules';

export const filling = boardGame({
  id: 'filling',
  version: 1,
  title: 'Filling',
  summary: 'Fill the board.',
  seats: ['red', 'blue'],
  slots: { side: one('The number of rows and of columns.', 3) },
  setup: ({ slots }) => ({ grid: Grid.squares(slots.side), state: { placed: 0 } }),
  moves: ({ position }) => position.empties,
  apply: ({ position, move, turn }) => ({ pieces: { [move]: turn }, state: { placed: position.state.placed + 1 } }),
  result({ position, slots, move }) {
    // @ts-expect-error: no such field of the state
    void position.state.taken;
    // @ts-expect-error: no such slot
    void slots.height;
    // @ts-expect-error: a pass has no move
    void move.length;
    return null;
  },
});

const about = { id: 'smoke.side', version: 1, summary: 'Sets the side.', parameters: z.strictObject({}), contract: {} };

export const side = modulesFor(filling)({ ...about, strategy: () => ({ side: 4 }) });

// @ts-expect-error: the slot holds a number
modulesFor(filling)({ ...about, strategy: () => ({ side: 'four' }) });
