// Connect Four as a plugin. To play it, start the server with OUTFLANK_PLUGINS=examples/games/connect-four.mjs.
import { boardGame, Grid, one } from 'outflank/board-game';
import { z } from 'outflank/rules';

/** @import { Position } from 'outflank/board-game' */

/** The cells of the column with this letter, from the bottom up. @param {Position} position @param {string} letter */
const column = ({ grid }, letter) => (letter.length === 1 ? grid.column(letter.charCodeAt(0) - 97).reverse() : []);

/** The cell on which a disc comes to rest. @param {Position} position @param {string} letter */
const landing = (position, letter) => column(position, letter).find((cell) => position.isEmpty(cell));

/** The most discs of one colour in a line through this cell. @param {Position} position @param {string} cell */
function longestLine(position, cell) {
  const { grid } = position;
  const runs = grid.directions.map((direction) => {
    let run = 0;
    for (let at = grid.step(cell, direction); at && position.at(at) === position.at(cell); run++)
      at = grid.step(at, direction);
    return run;
  });
  // The last direction is the opposite of the first.
  return Math.max(...runs.map((run, way) => run + 1 + (runs.at(-1 - way) ?? 0)));
}

export const connectFour = boardGame({
  id: 'connect-four',
  version: 1,
  title: 'Connect Four',
  summary: 'Drop a disc into a column. Four of yours in a row, a column or a diagonal win. A full board is a draw.',
  seats: ['red', 'yellow'],
  moveSyntax: "a column's letter, such as `d`",
  symmetries: ['mirrored left to right'],
  slots: {
    size: one("The board's rows and columns.", { rows: 6, columns: 7 }),
    length: one('How many in a line win.', 4),
  },

  setup: ({ slots: { size } }) => ({ grid: Grid.squares(size.rows, size.columns) }),
  moves: ({ position }) => [...new Set(position.empties.map((cell) => cell.charAt(0)))].sort(),
  apply: ({ position, turn, move }) => ({ pieces: { [landing(position, move) ?? '']: turn } }),
  // A rule's effects can complete a line too, so every changed cell is looked at.
  result: ({ position, before, slots }) => {
    const cell = position
      .changedSince(before.position)
      .find((each) => position.ownerOf(each) && longestLine(position, each) >= slots.length);
    const winner = position.ownerOf(cell ?? null);
    if (winner) return { winner, why: `${slots.length} in a line.` };
    return position.empties.length === 0 ? { draw: true, why: 'The board is full.' } : null;
  },
  // Any empty cell of a column drops the disc, and the lowest is the one that is marked.
  picks: ({ position, move }) => column(position, move).flatMap((cell) => (position.isEmpty(cell) ? [[cell]] : [])),

  contract: {
    Play: {
      requires: [
        {
          id: 'column-full',
          description: 'The column has room.',
          holds: ({ position, move }) => column(position, move).length === 0 || landing(position, move) !== undefined,
          explain: ({ move }) => `Column ${move} is full.`,
        },
      ],
      ensures: [
        {
          id: 'disc-falls',
          description: "The column's lowest empty cell has the mover's disc, and no other cell is filled.",
          holds: ({ position, turn, move, after }) =>
            after.position.at(landing(position, move) ?? null) === turn &&
            after.position.empties.length === position.empties.length - 1,
        },
      ],
    },
  },

  modules: [
    {
      id: 'board-size',
      version: 1,
      summary: 'Sets the size of the board, and of a line that wins.',
      parameters: z.strictObject({
        rows: z.int().min(3).max(12).default(6).describe('The height of the board.'),
        columns: z.int().min(3).max(12).default(7).describe('Its width.'),
        line: z.int().min(3).max(12).default(4).describe('How many in a line win.'),
      }),
      example: { rows: 6, columns: 9, line: 5 },
      explainRule: ({ rows, columns, line }) =>
        `The board has ${columns} columns of ${rows}, and ${line} in a line win.`,
      keepsSymmetry: true,
      strategy: ({ rows, columns, line }) => ({ size: { rows, columns }, length: line }),
      check: ({ rows, columns, line }) =>
        line > Math.max(rows, columns) ? [{ message: `No line of ${line} fits on this board.`, path: ['line'] }] : [],
      contract: {
        End: {
          ensures: [
            {
              id: 'line-long-enough',
              description: 'A seat that wins by a line has one of the chosen length.',
              holds: ({ result: { winners, module }, after: { position } }, { line }) =>
                module !== undefined ||
                winners.every((seat) => position.cellsOf(seat).some((cell) => longestLine(position, cell) >= line)),
            },
          ],
        },
      },
    },
  ],
});
