import { MAX_SIDE } from '@outflank/coordinates';
import { turnFields, z, type EventDeclaration, type EventOf, type GameEvent, type Seat } from '@outflank/rules';
import { Position, type Change, type WrittenPosition } from './position';

const side = z.int().min(1).max(MAX_SIDE);
const piece = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,29}(?: [a-z][a-z0-9-]{0,29})?$/, 'write a seat, a kind, or both, such as `red king`');
const levels = z.record(z.string(), z.int()).optional();
const state = z.unknown().optional();

export const positionSchema = z.object({
  tiles: z.enum(['squares', 'hexagons']),
  rows: side,
  columns: side,
  rowOne: z.enum(['top', 'bottom']).describe('Where row 1 is.'),
  side: side.optional().describe('For a board that is one large hexagon: the cells on each of its sides.'),
  seats: z.array(z.string()).readonly().describe('In turn order.'),
  pieces: z.record(z.string(), piece).describe('By cell: a seat, a kind such as `arrow`, or both, as in `red king`.'),
  levels: levels.describe('By cell, where it is not 0.'),
  symbols: z.record(z.string(), z.string()).optional().describe('What is drawn on each kind of piece.'),
  tints: z.record(z.string(), z.string()).optional().describe('By cell, the seat whose colour it has.'),
  state: state.describe("The game's own."),
});

export const changeFields = {
  pieces: z.record(z.string(), piece.nullable()).optional().describe('The new piece on each cell. Null empties it.'),
  levels: levels.describe('The new level of each cell.'),
  state: state.describe("The game's own, if it changed."),
};

/** What the event of a play or a pass says besides the kernel's fields. */
export const plyFields = {
  nextBy: z.string().optional().describe('The key of the rule that said who is next, if one did.'),
  why: z.string().optional().describe('If the game ended here, or its own rules put a seat out: why, for the players.'),
};

export interface PlyData {
  readonly ply: number;
  readonly seat: Seat;
  readonly next: Seat | null;
  readonly continues?: true;
  readonly nextBy?: string;
  readonly why?: string;
}

export interface MovePlayed {
  readonly type: 'MovePlayed';
  readonly data: Change & PlyData & { readonly move: string };
}

export interface BoardChanged {
  readonly type: 'BoardChanged';
  readonly data: Change & { readonly module?: string };
}

export const events: Record<string, EventDeclaration> = {
  MovePlayed: {
    summary: "A move in a plugin's game, with all that the move itself changed.",
    schemaVersion: 1,
    data: z.object({
      ...turnFields,
      move: z.string().describe('As Play takes it.'),
      ...changeFields,
      continues: z.literal(true).optional().describe("Present if the seat's turn goes on."),
      ...plyFields,
    }),
  },
  BoardChanged: {
    summary: "In a plugin's game, a rule or the end of a turn changed the position.",
    schemaVersion: 1,
    data: z.object({
      module: z.string().optional().describe('The key of the rule. Absent if the game itself made the change.'),
      ...changeFields,
    }),
  },
};

export const isBoardChanged = (event: GameEvent): event is BoardChanged => event.type === 'BoardChanged';

export const plyDataOf = (event: GameEvent | null | undefined): Partial<PlyData> => event?.data ?? {};

export const begin = ({ position }: EventOf<'GameStarted'>['data']): Position =>
  Position.read(position as unknown as WrittenPosition);

export const evolve = (position: Position, event: GameEvent): Position =>
  event.type === 'MovePlayed' || isBoardChanged(event) ? position.with(event.data) : position;

export const moveIn = ({ data }: GameEvent): string => (data as Partial<MovePlayed['data']>).move ?? '';
