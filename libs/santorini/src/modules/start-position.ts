import { quote, sameJson, z } from '@outflank/rules';
import { Board, type WrittenBoard } from '../board/board';
import { NOWHERE, SIDE, spaceOf } from '../board/space';
import { WORKERS_EACH } from '../flow/set-up';
import { santoriniModule } from '../shape';
import { SEATS } from '../slots';

export const space = z
  .string()
  .trim()
  .toLowerCase()
  .refine((name) => spaceOf(name) !== NOWHERE, {
    error: ({ input }) => `${quote(input)} is not a space. Write one from a1 to e5.`,
  });

const row = z.custom<string>((digits) => typeof digits === 'string' && /^[0-3]{5}$/.test(digits), {
  error: ({ input }) => `${quote(input)} is not a row of heights. Write five digits from 0 to 3, in quotes: '00120'.`,
});

export const heightRows = z.array(row.meta({ type: 'string', pattern: '^[0-3]{5}$' })).length(SIDE);

export const team = z.array(space).max(WORKERS_EACH);

function rejectSharedSpaces({ domes, workers }: WrittenBoard, context: z.RefinementCtx): void {
  const taken = new Set(domes);
  for (const [seat, spaces] of Object.entries(workers)) {
    for (const [index, name] of spaces.entries()) {
      const message = `${name} already has a ${domes.includes(name) ? 'dome' : 'worker'}.`;
      if (taken.has(name)) context.addIssue({ code: 'custom', message, path: ['workers', seat, index] });
      taken.add(name);
    }
  }
}

export const startPosition = santoriniModule({
  id: 'start-position',
  version: 1,
  summary: "Starts from any position, and skips the placing with every card's rule about it.",
  parameters: z
    .strictObject({
      heights: heightRows
        .default(Array.from({ length: SIDE }, () => '0'.repeat(SIDE)))
        .describe('Five rows of five digits, rank 5 first. Flat unless given.'),
      domes: z
        .array(space)
        .max(SIDE * SIDE)
        .overwrite((names) => [...new Set(names)].sort())
        .default([])
        .describe('The spaces with a dome, at any height.'),
      workers: z.strictObject({ blue: team, white: team }).describe('Up to two spaces for each seat, at any height.'),
    })
    .superRefine(rejectSharedSpaces),
  example: {
    heights: ['00000', '01210', '00300', '01210', '00000'],
    domes: ['c3'],
    workers: { blue: ['a1', 'e5'], white: ['a5', 'e1'] },
  },
  explainRule: () => 'The game starts from a position of its own, with the workers already placed.',
  strategy: (written) => ({ board: Board.read(written) }),
  contract: {
    Start: {
      ensuresInstead: {
        'empty-board': {
          id: 'given-position',
          description: 'The board is the given one, and nobody is to place a worker.',
          holds: ({ after: { position } }, written) =>
            sameJson(position.board.write(SEATS), written) && position.stage.kind !== 'place',
        },
      },
    },
  },
});
