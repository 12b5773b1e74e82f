import { MAX_SIDE } from '@outflank/coordinates';
import { turnFields, z, type EventDeclaration, type EventOf, type GameEvent, type Seat } from '@outflank/rules';
import { Position, type Change, type WrittenPosition } from './position';

export const NAME = /^[a-z][a-z0-9-]{0,29}$/;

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
  state: state.describe("The game's own."),
});

export const changeFields = {
  pieces: z.record(z.string(), piece.nullable()).optional().describe('The new piece on each cell. Null empties it.'),
  levels: levels.describe('The new level of each cell.'),
  state: state.describe("The game's own, if it changed."),
};

export interface MovePlayed {
  readonly type: 'MovePlayed';
  readonly data: Change & {
    readonly ply: number;
    readonly seat: Seat;
    readonly move: string;
    readonly next: Seat | null;
  };
}

export const events: Record<string, EventDeclaration> = {
  MovePlayed: {
    summary: "A move in a plugin's game, with all that it changed.",
    schemaVersion: 1,
    data: z.object({ ...turnFields, move: z.string().describe('As Play takes it.'), ...changeFields }),
  },
};

export const begin = ({ position }: EventOf<'GameStarted'>['data']): Position =>
  Position.read(position as unknown as WrittenPosition);

export const evolve = (position: Position, event: GameEvent): Position =>
  event.type === 'MovePlayed' ? position.with(event.data) : position;

export const moveIn = ({ data }: GameEvent): string => (data as Partial<MovePlayed['data']>).move ?? '';
