import { capitalised, squaresInWords, z } from '@outflank/rules';
import { discOf, EMPTY, HOLE } from '../board/cell';
import type { SquareCell } from '../board/layouts';
import { toSquare } from '../board/square';
import { offBoard, squareNames } from '../parameters';
import { boardAtStart } from '../contracts/effects';
import { reversiModule } from '../shape';
import { unseatedDiscs } from '../unseated-discs';

const lists = z.strictObject({
  black: squareNames.optional(),
  white: squareNames.optional(),
  red: squareNames.optional(),
  green: squareNames.optional(),
  empty: squareNames.optional().describe('The squares to clear.'),
});

type Lists = z.infer<typeof lists>;

const changesOf = (given: Lists): SquareCell[] =>
  Object.entries(given).flatMap(([key, names]) =>
    names.map((name): SquareCell => [toSquare(name), key === 'empty' ? EMPTY : discOf(key)]),
  );

function rejectSharedSquares(given: Lists, context: z.RefinementCtx): void {
  const keys = new Map<string, string>();
  for (const [key, names] of Object.entries(given)) {
    const shared = names.find((name) => keys.has(name));
    if (shared)
      context.addIssue({
        code: 'custom',
        message: `${shared} is also listed as ${keys.get(shared) ?? key}.`,
        path: [key],
      });
    for (const name of names) keys.set(name, key);
  }
}

export const startingDiscs = reversiModule({
  id: 'starting-discs',
  version: 1,
  summary: 'Puts discs on chosen squares of any start, or clears them. A drawn start is drawn on the changed board.',
  parameters: lists.superRefine(rejectSharedSquares),
  example: { black: ['b2'], white: ['a2'] },
  keepsSymmetry: true,
  closes: ['board-size'],
  explainRule: (given) => {
    const parts = Object.entries(given).flatMap(([key, names]) =>
      names.length === 0 ? [] : `${key === 'empty' ? 'nothing' : capitalised(key)} on ${squaresInWords(names)}`,
    );
    return parts.length === 0 ? 'The game starts as usual.' : `The game starts with ${parts.join('; ')}.`;
  },
  strategy: (given) => ({ layoutChanges: changesOf(given) }),
  // The set-up's own check finds the discs that are off the board.
  check: ({ empty = [] }, { slots }) => offBoard(empty, slots, 'empty'),
  warnings: (given, { seats }) =>
    unseatedDiscs(
      changesOf(given)
        .map(([, cell]) => cell)
        .join(''),
      seats,
      (colour) => colour,
    ),
  contract: {
    Start: {
      ensures: [
        {
          id: 'chosen-discs-placed',
          description:
            'Unless the start is drawn, each chosen square holds its disc, and each cleared one only what another rule adds.',
          applies: ({ slots }) => slots.draw === null,
          holds: (started, given) => {
            const [board, { slots }] = [boardAtStart(started), started];
            const extra = new Map(slots.extraDiscs.flatMap((discs) => discs(slots.size)));
            const expected = ([square, cell]: SquareCell) =>
              slots.holes.flat().includes(square) ? HOLE : (extra.get(square) ?? cell);
            return changesOf(given).every((change) => board.get(change[0]) === expected(change));
          },
        },
      ],
    },
  },
});
