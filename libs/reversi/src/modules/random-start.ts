import { distanceOn } from '@outflank/coordinates';
import { Chance, z } from '@outflank/rules';
import { discOf, EMPTY, isDisc } from '../board/cell';
import type { Position } from '../board/position';
import { layoutOf, MAX_SIDE } from '../board/square';
import { hasMove } from '../moves';
import { pluralize } from '../pluralize';
import { laidOut } from '../set-up';
import { boardAtStart } from '../contracts/effects';
import { reversiModule, turnOf } from '../shape';
import { SIZE_SLOTS, type Turn } from '../slots';

const TRIES = 20;

/** Puts discs near the middle, with an irregular outline, and shares them out evenly at random. */
function scatter({ board, seats }: Turn, discs: number, chance: Chance): Position {
  const layout = layoutOf(board);
  const middle = { row: (board.rows - 1) / 2, column: (board.columns - 1) / 2 };
  const squares = board.squares
    .filter((square) => board.get(square) === EMPTY)
    .map((square) => {
      const ring = 2 * distanceOn(layout, square, middle);
      return { square, distance: 100 * ring + chance.below(400) };
    })
    .sort((a, b) => a.distance - b.distance);
  const owners = Array.from({ length: discs }, (_, index) => seats[index % seats.length] ?? '');
  const drawOwner = (): string => owners.splice(chance.below(owners.length), 1)[0] ?? '';
  return board.setAll(squares.slice(0, discs).map(({ square }) => [square, discOf(drawOwner())]));
}

function playable(turn: Turn, discs: number, chance: Chance): Position | null {
  for (let tries = 0; tries < TRIES; tries++) {
    const board = scatter(turn, discs, chance);
    if (hasMove({ ...turn, board })) return board;
  }
  return null;
}

/** `check` proves that this exists before any game begins, so that a run of bad draws cannot fail a start. */
const fallbackBoard = (turn: Turn, discs: number): Position | null => playable(turn, discs, new Chance(0));

export const randomStart = reversiModule({
  id: 'random-start',
  version: 1,
  summary: 'Starts from a random position in which the first player can move.',
  parameters: z.strictObject({
    discs: z
      .int()
      .min(2)
      .max(MAX_SIDE ** 2 - 1)
      .describe('How many discs, shared out evenly.'),
  }),
  example: { discs: 12 },
  keepsSymmetry: true,
  explainRule: ({ discs }) =>
    `The game starts with ${discs} discs near the middle, which are placed by chance and shared out evenly.`,
  strategy: ({ discs }) => ({
    layout: () => [],
    draw: (empty, firstSeat, chance) => {
      const turn = { ...empty, seat: firstSeat ?? empty.seat };
      return { board: playable(turn, discs, chance) ?? fallbackBoard(turn, discs) ?? turn.board, seat: turn.seat };
    },
  }),
  check: ({ discs }, { slots, seats }) => {
    const turn = laidOut(slots);
    const room = turn.board.count(EMPTY) - 1;
    if (discs > room)
      return [
        {
          message: `There is room for ${pluralize(room, 'disc')} and a move, not for ${discs}.`,
          path: ['discs'],
          against: [...SIZE_SLOTS, 'layoutChanges', 'holes'],
        },
      ];
    return seats.every((seat) => fallbackBoard({ ...turn, seat }, discs))
      ? []
      : [
          {
            message: `No position of ${discs} discs was found that leaves a move.`,
            path: ['discs'],
            against: ['forbids', 'directions', 'fixed'],
          },
        ];
  },
  contract: {
    Start: {
      ensuresInstead: {
        'crosswise-start': {
          id: 'playable-random-start',
          description: 'The chosen number of discs were put down, and the seat that moves first has a move.',
          holds: (started, { discs }) => {
            const { after, slots, next } = started;
            const [drawn, given] = [boardAtStart(started), laidOut(slots).board];
            const added = drawn.squares.filter((square) => isDisc(drawn.get(square)) && given.get(square) === EMPTY);
            // A rule may have changed the board or what is legal on it since.
            const isPlayable = slots.triggers.length > 0 || (next !== null && hasMove(turnOf(after, next)));
            return added.length === discs && isPlayable;
          },
        },
      },
    },
  },
});
