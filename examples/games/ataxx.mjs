// Ataxx as a plugin. To play it, start the server with OUTFLANK_PLUGINS=examples/games/ataxx.mjs.
import { beforeEffects, boardGame, Grid, HOLE, one } from 'outflank/board-game';
import { z } from 'outflank/rules';

/** @import { Position } from 'outflank/board-game' */

const IDLE_PLIES = 100;
const grid = Grid.squares(7);
/** For each square, the up to 16 at distance two, each with the move that jumps there. */
const JUMPS = new Map(
  grid.cells.map((from) => [
    from,
    grid.cells.filter((to) => grid.distance(from, to) === 2).map((to) => ({ to, move: `${from} ${to}` })),
  ]),
);

/** The seat's discs that touch a cell. @param {Position} position @param {string} cell @param {string} seat */
const beside = (position, cell, seat) => grid.neighbours(cell).filter((next) => position.at(next) === seat);

export const ataxx = boardGame({
  id: 'ataxx',
  version: 1,
  title: 'Ataxx',
  summary:
    'Add a disc beside one of yours, or jump one to a square two away. Enemy discs beside it become yours. More discs win.',
  seats: ['black', 'white'],
  moveSyntax: 'a square to add a disc, such as `b6`, or two to jump, such as `a7 c5`',
  symmetries: true,
  slots: { gaps: one('The squares that are no part of the board.', /** @type {string[]} */ ([])) },

  setup: ({ slots }) => ({
    grid,
    pieces: {
      a7: 'black',
      g1: 'black',
      a1: 'white',
      g7: 'white',
      ...Object.fromEntries(slots.gaps.map((gap) => [gap, HOLE])),
    },
    state: { idle: 0 },
  }),
  moves: ({ position, turn }) => {
    const moves = position.empties.filter((cell) => grid.neighbours(cell).some((next) => position.at(next) === turn));
    for (const from of position.cellsOf(turn))
      for (const { to, move } of JUMPS.get(from) ?? []) if (position.isEmpty(to)) moves.push(move);
    return moves;
  },
  apply: ({ position, turn, move }) => {
    const [to = '', from] = move.split(' ').reverse();
    const enemies = grid.neighbours(to).filter((cell) => ![null, turn].includes(position.ownerOf(cell)));
    const pieces = Object.fromEntries([to, ...enemies].map((cell) => [cell, turn]));
    if (!from) return { pieces, state: { idle: 0 } };
    return { pieces: { [from]: null, ...pieces }, state: { idle: position.state.idle + 1 } };
  },
  // A pass adds no disc either.
  endTurn: ({ position, move }) => (move === null ? { state: { idle: position.state.idle + 1 } } : null),
  // When nobody can move, the game ends by `score` of itself.
  result: ({ position, seats }) => {
    const score = Object.fromEntries(seats.map((seat) => [seat, position.cellsOf(seat).length]));
    if (Object.values(score).includes(0)) return { score, why: 'One side has no disc left.' };
    return position.state.idle >= IDLE_PLIES ? { draw: true, why: `No disc was added for ${IDLE_PLIES} plies.` } : null;
  },
  score: ({ position }, seat) => position.cellsOf(seat).length,
  // Random games of Ataxx are long and say little, so `mcts` is told to count discs.
  evaluate: ({ position }, seat) => position.cellsOf(seat).length / 3,
  // A disc is added by picking its square, with or without a disc beside it first.
  picks: ({ position, turn, move }) =>
    move.includes(' ') ? [move.split(' ')] : [[move], ...beside(position, move, turn).map((from) => [from, move])],

  contract: {
    Play: {
      requires: [
        {
          id: 'square-taken',
          description: 'The move ends on an empty square.',
          holds: ({ position, move }) => position.at(move.split(' ').at(-1) ?? null) === null,
          explain: ({ move }) => `${move.split(' ').at(-1) ?? move} is not empty.`,
        },
      ],
      ensures: [
        {
          id: 'neighbours-turn',
          description: "Every disc beside the square on which the move ends is the mover's.",
          holds: ({ move, turn, seats, after }) =>
            seats.every((seat) => seat === turn || beside(after.position, move.slice(-2), seat).length === 0),
        },
      ],
    },
  },

  modules: [
    {
      id: 'gaps',
      version: 1,
      summary: 'Takes squares off the board. A disc can jump over them.',
      parameters: z.strictObject({
        squares: z
          .array(z.string().regex(/^(?![ag][17])[a-g][1-7]$/, 'name a square that is no corner, such as c3'))
          .describe('Any but the corners.'),
      }),
      example: { squares: ['c3', 'c5', 'e3', 'e5'] },
      keepsSymmetry: true,
      strategy: ({ squares }) => ({ gaps: squares }),
      contract: {
        Start: {
          ensures: [
            {
              id: 'gaps-made',
              description: 'Each chosen square is a hole.',
              holds: (started, { squares }) =>
                squares.every((/** @type {string} */ gap) => beforeEffects(started).at(gap) === HOLE),
            },
          ],
        },
      },
    },
  ],
});
