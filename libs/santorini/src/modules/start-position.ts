import { quote, sameJson, z, type Objection, type Seat } from '@outflank/rules';
import { Board, type WrittenBoard } from '../board/board';
import { heightRows } from '../board/height-rows';
import { LARGEST_SIDE, nameOf, NOWHERE, SIDE } from '../board/space';
import { WORKERS_EACH } from '../flow/set-up';
import { santoriniModule } from '../shape';
import type { Slots } from '../slots';

const space = z.string().trim().toLowerCase().max(20);
const team = z.array(space).max(WORKERS_EACH);

type Written = Pick<WrittenBoard, 'heights' | 'domes'> & {
  readonly workers: Readonly<Record<Seat, readonly string[] | undefined>>;
};

const sizeOf = ({ heights: rows }: Written): Slots['size'] => ({ rows: rows.length, columns: rows[0]?.length ?? 0 });

function checkSpaces(written: Written, context: z.RefinementCtx): void {
  const { domes, workers } = written;
  const { rows, columns } = sizeOf(written);
  const board = Board.flat(rows, columns);
  const last = nameOf(board.spaces[columns - 1] ?? NOWHERE);
  const fault = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });
  const isOff = (name: string): boolean => board.spaceOf(name) === NOWHERE;
  const off = (name: string): string => `${quote(name)} is not a space. Write one from a1 to ${last}.`;
  for (const [index, name] of domes.entries()) if (isOff(name)) fault(off(name), 'domes', index);
  const taken = new Set(domes);
  for (const [seat, spaces = []] of Object.entries(workers)) {
    for (const [index, name] of spaces.entries()) {
      if (isOff(name)) fault(off(name), 'workers', seat, index);
      else if (taken.has(name))
        fault(`${name} already has a ${domes.includes(name) ? 'dome' : 'worker'}.`, 'workers', seat, index);
      taken.add(name);
    }
  }
}

function sizeObjections(written: Written, { size }: Slots): Objection<Slots>[] {
  const { rows, columns } = sizeOf(written);
  if (rows === size.rows && columns === size.columns) return [];
  const message =
    `\`heights\` has ${rows} rows of ${columns}, and the board ${size.rows} of ${size.columns}. ` +
    `Give heights for the whole board, or set \`board-size: { rows: ${rows}, columns: ${columns} }\`.`;
  return [{ path: ['heights'], message, against: ['size'] }];
}

function seatObjections({ workers }: Written, { players }: Slots): Objection<Slots>[] {
  if ((players === 3) === (workers.orange !== undefined)) return [];
  const message =
    players === 3 ? 'Give the workers of `orange` too.' : '`orange` has workers of its own only in a game of three.';
  return [{ path: ['workers'], message, against: ['players'] }];
}

const boardOf = (written: Written): Board =>
  Board.read({
    ...written,
    workers: Object.fromEntries(Object.entries(written.workers).map(([seat, spaces = []]) => [seat, spaces])),
  });

export const startPosition = santoriniModule({
  id: 'start-position',
  version: 1,
  summary: "Starts from any position, and skips the placing with every card's rule about it.",
  parameters: z
    .strictObject({
      heights: heightRows
        .default(Array.from({ length: SIDE }, () => '0'.repeat(SIDE)))
        .describe('A string of digits for each row, the top rank first. Unless given, a flat board of 5 by 5.'),
      domes: z
        .array(space)
        .max(LARGEST_SIDE ** 2)
        .default([])
        .describe('The spaces with a dome, at any height.'),
      workers: z
        .strictObject({ blue: team, white: team, orange: team.optional().describe('Only in a game of three.') })
        .describe("Up to two spaces for each seat, at any height. A team's go under its first seat."),
    })
    .superRefine(checkSpaces)
    .overwrite((written) => ({ ...written, domes: [...new Set(written.domes)].sort() })),
  example: {
    heights: ['00000', '01210', '00300', '01210', '00000'],
    domes: ['c3'],
    workers: { blue: ['a1', 'e5'], white: ['a5', 'e1'] },
  },
  closes: ['board-size'],
  explainRule: () => 'The game starts from a position of its own, with the workers already placed.',
  strategy: (written) => ({ board: boardOf(written) }),
  check: (written, { slots }) => [...sizeObjections(written, slots), ...seatObjections(written, slots)],
  contract: {
    Start: {
      ensuresInstead: {
        'empty-board': {
          id: 'given-position',
          description: 'The board is the given one, and nobody is to place a worker.',
          holds: ({ after: { position, seats } }, written) =>
            sameJson(position.board.write(seats), boardOf(written).withPlayers(position.board.players).write(seats)) &&
            position.stage.kind !== 'place',
        },
      },
    },
  },
});
