import { quote, squaresInWords, z } from '@outflank/rules';
import { discOf } from '../board/cell';
import { parseSquare } from '../board/square';
import { samePoints, scoreParts } from '../contracts/end';
import { offBoard, points, squareName } from '../parameters';
import { reversiModule } from '../shape';

/** Checked before the keys are rewritten, when `A1` would silently replace `a1`. */
function eachSquareOnce(written: unknown, context: z.RefinementCtx): unknown {
  const seen = new Map<string, string>();
  for (const key of Object.keys(written ?? {})) {
    const name = parseSquare(key)?.name ?? key;
    if (seen.has(name))
      context.addIssue({
        code: 'custom',
        path: [key],
        message: `${quote(key)} and ${quote(seen.get(name))} are one square.`,
      });
    seen.set(name, key);
  }
  return written;
}

export const squareValues = reversiModule({
  id: 'square-values',
  version: 1,
  summary: 'A disc on one of these squares counts that much, instead of one.',
  parameters: z.strictObject({
    values: z.preprocess(eachSquareOnce, z.record(squareName, points)).describe('The points for each square.'),
  }),
  example: { values: { a1: 5, b2: -2, d4: 0.5 } },
  closes: ['board-size'],
  explainRule: ({ values }) => {
    const namesAt = (worth: number): string[] => Object.keys(values).filter((name) => values[name] === worth);
    const worths = [...new Set(Object.values(values))].sort((a, b) => b - a);
    const parts = worths.map((worth) => `${worth} on ${squaresInWords(namesAt(worth))}`);
    return `A disc counts ${[...parts, '1 on any other square'].join('; ')}.`;
  },
  shows: (_, { values }) => [{ label: 'Points', seat: null, squares: values }],
  strategy: ({ values }) => ({
    count: ({ board, seat }) =>
      board.squares.reduce((sum, at) => sum + (board.get(at) === discOf(seat) ? (values[at.name] ?? 1) : 0), 0),
  }),
  check: ({ values }, { slots }) => offBoard(Object.keys(values), slots, 'values'),
  explainResult: () => 'Discs on some squares count more or less than one.',
  contract: {
    End: {
      ensuresInstead: {
        'each-disc-counts-one': {
          id: 'discs-count-their-squares',
          description: "A seat's count is its number of discs, with each on a valued square counted at that value.",
          holds: (ended, { values }) =>
            ended.slots.seats.every((seat) => {
              const { board } = ended.after.position;
              const held = Object.entries(values).filter(([square]) => board.get(square) === discOf(seat));
              const due = held.reduce((sum, [, value]) => sum + value - 1, board.count(discOf(seat)));
              return samePoints(scoreParts(ended, seat).count, due);
            }),
        },
      },
    },
  },
});
