// Ataxx as a plugin. To play it, start the server with OUTFLANK_PLUGINS=examples/games/ataxx.mjs.
import { boardGame, Grid, HOLE, one } from 'outflank/board-game';
import { z } from 'outflank/rules';

/** @import { Direction, Position } from 'outflank/board-game' */

const IDLE_PLIES = 100;
const STEPS = [-2, -1, 0, 1, 2];
/** The 16 steps to a cell at distance two. @type {Direction[]} */
const JUMPS = STEPS.flatMap((down) => STEPS.map((right) => /** @type {const} */ ([down, right]))).filter(
  (step) => step.includes(2) || step.includes(-2),
);

/** The seat's discs that touch a cell. @param {Position} position @param {string} cell @param {string} seat */
const beside = (position, cell, seat) => position.grid.neighbours(cell).filter((next) => position.at(next) === seat);

/** @param {Position} position */
const discsOn = (position) => Object.fromEntries(position.seats.map((seat) => [seat, position.cellsOf(seat).length]));

export const ataxx = boardGame({
  id: 'ataxx',
  version: 1,
  title: 'Ataxx',
  summary:
    'Add a disc beside one of yours, or jump one to a square two away. Enemy discs beside it become yours. More discs win.',
  seats: ['black', 'white'],
  moveSyntax: 'a square to add a disc, such as `b6`, or two to jump, such as `a7 c5`',
  slots: { gaps: one('The squares that are no part of the board.', /** @type {string[]} */ ([])) },

  setup: ({ slots }) => ({
    grid: Grid.squares(7),
    pieces: {
      a7: 'black',
      g1: 'black',
      a1: 'white',
      g7: 'white',
      ...Object.fromEntries(slots.gaps.map((gap) => [gap, HOLE])),
    },
    state: { lastAdded: 0 },
  }),
  moves: ({ position, turn }) => [
    ...position.empties.filter((cell) => beside(position, cell, turn).length > 0),
    ...position.cellsOf(turn).flatMap((from) =>
      JUMPS.map((jump) => position.grid.step(from, jump))
        .filter((to) => position.isEmpty(to))
        .map((to) => `${from} ${to}`),
    ),
  ],
  apply: ({ position, turn, move, ply }) => {
    const [to = '', from] = move.split(' ').reverse();
    const enemies = position.grid.neighbours(to).filter((cell) => ![null, turn].includes(position.ownerOf(cell)));
    const pieces = Object.fromEntries([to, ...enemies].map((cell) => [cell, turn]));
    return from ? { pieces: { [from]: null, ...pieces } } : { pieces, state: { lastAdded: ply + 1 } };
  },
  // When nobody can move, the game ends by `score` of itself.
  result: ({ position, ply }) => {
    const score = discsOn(position);
    if (Object.values(score).includes(0)) return { score, why: 'One side has no disc left.' };
    return ply - position.state.lastAdded >= IDLE_PLIES
      ? { draw: true, why: `No disc was added for ${IDLE_PLIES} plies.` }
      : null;
  },
  score: ({ position }, seat) => position.cellsOf(seat).length,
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
      strategy: ({ squares }) => ({ gaps: squares }),
      contract: {
        Start: {
          ensures: [
            {
              id: 'gaps-made',
              description: 'Each chosen square is a hole.',
              holds: ({ after }, { squares }) =>
                squares.every((/** @type {string} */ gap) => after.position.at(gap) === HOLE),
            },
          ],
        },
      },
    },
  ],
});
