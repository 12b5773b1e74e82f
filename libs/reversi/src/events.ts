import { turnFields, z, type EventDeclaration, type GameEvent } from '@outflank/rules';
import { discOf } from './board/cell';
import { Position } from './board/position';
import type { Reversi } from './shape';

const discPlaced = z.object({
  ...turnFields,
  square: z.string().describe('Such as f5. a1 is at the top left.'),
  flipped: z.array(z.string()).describe('The squares whose discs turned, in reading order.'),
});

export interface DiscPlaced {
  readonly type: 'DiscPlaced';
  readonly data: z.infer<typeof discPlaced>;
}

export const events: Record<string, EventDeclaration> = {
  DiscPlaced: { summary: 'A disc was placed, and others turned.', schemaVersion: 1, data: discPlaced },
};

export const isDiscPlaced = (event: GameEvent | undefined): event is DiscPlaced => event?.type === 'DiscPlaced';

export const positionSchema = z.object({
  board: z.array(z.string()).describe('Rows from the top: X black, O white, R red, G green, . empty, _ a hole.'),
  discs: z.record(z.string(), z.int()).describe('How many discs each seat has.'),
});

export function view({ board }: Reversi['position'], seats: readonly string[]): z.infer<typeof positionSchema> {
  return { board: board.toRows(), discs: Object.fromEntries(seats.map((seat) => [seat, board.count(discOf(seat))])) };
}

export function begin({ position, placed = 0 }: { position: object; placed?: number }): Reversi['position'] {
  return { board: Position.fromRows((position as z.infer<typeof positionSchema>).board), placed };
}

export function evolve(position: Reversi['position'], event: GameEvent): Reversi['position'] {
  if (!isDiscPlaced(event)) return position;
  const { seat, square, flipped } = event.data;
  return { board: position.board.fill([square, ...flipped], discOf(seat)), placed: position.placed + 1 };
}
