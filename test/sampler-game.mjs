// No real game: it has one of everything that a board can be asked to draw or to pick.
import { boardGame, Grid, HOLE } from 'outflank/board-game';

const MOVES = {
  'a1 b1 a1': { pieces: { a1: 'arrow', b1: 'north queen' } },
  'a1 a2': { pieces: { a1: null, a2: 'north queen' } },
  'a1 a2 a3': { pieces: { a1: null, a3: 'north queen' } },
  'raise c2': { levels: { c2: 4 } },
  'lower c2': { levels: { c2: 2 } },
  rest: {},
};

export const sampler = boardGame({
  id: 'sampler',
  version: 1,
  title: 'Sampler',
  summary: '<b>Each</b> seat may make any of the same few moves.',
  seats: ['north', 'south', 'west'],
  symbols: { queen: 'Q', arrow: '<b' },
  setup: () => ({
    grid: Grid.rhombus(4, 5),
    pieces: { a1: 'north queen', e4: 'south', d4: 'west', e1: 'arrow', c3: HOLE },
    levels: { c2: 3, e4: 12 },
    tints: { a4: 'north', b4: 'south' },
  }),
  moves: () => Object.keys(MOVES),
  apply: ({ move }) => MOVES[move],
  result: ({ ply }) => (ply >= 9 ? { draw: true } : null),
});
