import { turnFields, z, type EventDeclaration, type GameEvent, type Memory } from '@outflank/rules';
import { CELLS, discOf } from './board/cell';
import { Position } from './board/position';
import { toSquare } from './board/square';
import { isDataRule, type Reversi } from './shape';

const nextBy = z.string().optional().describe('The key of the rule that said who is next, if one did.');

const discPlaced = z.object({
  ...turnFields,
  square: z.string().describe('Such as f5. a1 is at the top left.'),
  flipped: z.array(z.string()).describe("The squares whose discs turned to the mover's colour, in reading order."),
  nextBy,
});

const actionTaken = z.object({
  ...turnFields,
  move: z.string().describe('Its verb and squares, such as `wall c3`.'),
  module: z.string().describe('The key of the rule that has the action.'),
  nextBy,
});

const squaresChanged = z.object({
  module: z.string().describe('The key of the rule that changed them.'),
  changes: z
    .array(z.object({ square: z.string(), to: z.enum(CELLS).describe('What it holds now, written as in `board`.') }))
    .describe('In reading order.'),
});

interface Event<Type extends string, Data extends z.ZodType> {
  readonly type: Type;
  readonly data: z.infer<Data>;
}

export type DiscPlaced = Event<'DiscPlaced', typeof discPlaced>;
export type ActionTaken = Event<'ActionTaken', typeof actionTaken>;
export type SquaresChanged = Event<'SquaresChanged', typeof squaresChanged>;
export type WhoIsNext = Pick<DiscPlaced['data'], 'next' | 'nextBy'>;

export const events: Record<string, EventDeclaration> = {
  DiscPlaced: { summary: 'A disc was placed, and others turned.', schemaVersion: 1, data: discPlaced },
  ActionTaken: {
    summary: "A seat took one of a rule's actions instead of placing. The events after it say what it did.",
    schemaVersion: 1,
    data: actionTaken,
  },
  SquaresChanged: {
    summary: 'A rule changed squares, as part of the start or the ply before this event.',
    schemaVersion: 1,
    data: squaresChanged,
  },
};

export const addedFields = { TurnPassed: { nextBy } };

export const isDiscPlaced = (event: GameEvent | undefined): event is DiscPlaced => event?.type === 'DiscPlaced';
export const isActionTaken = (event: GameEvent | undefined): event is ActionTaken => event?.type === 'ActionTaken';
export const isSquaresChanged = (event: GameEvent): event is SquaresChanged => event.type === 'SquaresChanged';

export const moveIn = (event: GameEvent): string =>
  isDiscPlaced(event) ? event.data.square : isActionTaken(event) ? event.data.move : '';

export const positionSchema = z.object({
  board: z.array(z.string()).describe('Rows from the top: X black, O white, R red, G green, . empty, _ a hole.'),
  tiles: z
    .literal('hexagons')
    .optional()
    .describe(
      'Only on a hexagon. Each row lies half a cell right of the one above, and the places outside it are `_`.',
    ),
  discs: z.record(z.string(), z.int()).describe('How many discs each seat has.'),
  state: z
    .record(z.string(), z.record(z.string(), z.record(z.string(), z.unknown())))
    .optional()
    .describe("What rules written as data remember: by the rule's key, then by seat or `game`, then by name."),
});

type View = z.infer<typeof positionSchema>;

export function view({ board }: Reversi['position'], seats: readonly string[], memory: Memory): View {
  const shown = {
    board: board.toRows(),
    ...(board.tiles && { tiles: board.tiles }),
    discs: Object.fromEntries(seats.map((seat) => [seat, board.count(discOf(seat))])),
  };
  const state = Object.entries(memory)
    .filter(([key]) => isDataRule(key))
    .map(([key, bySeat]) => [
      key,
      Object.fromEntries(Object.entries(bySeat).map(([seat, values]) => [seat || 'game', values])),
    ]);
  return state.length > 0 ? { ...shown, state: Object.fromEntries(state) as NonNullable<View['state']> } : shown;
}

export function begin({ position, placed = 0 }: { position: object; placed?: number }): Reversi['position'] {
  const { board, tiles } = position as View;
  return { board: Position.fromRows(board, tiles), placed };
}

export function evolve(position: Reversi['position'], event: GameEvent): Reversi['position'] {
  const { board, placed } = position;
  if (isDiscPlaced(event)) {
    const { seat, square, flipped } = event.data;
    return { board: board.fill([square, ...flipped], discOf(seat)), placed: placed + 1 };
  }
  if (!isSquaresChanged(event)) return position;
  return { board: board.setAll(event.data.changes.map(({ square, to }) => [toSquare(square), to])), placed };
}
