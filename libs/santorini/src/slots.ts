import { kernelSlots, many, one, type KernelSlots, type Many, type Seat, type SlotDeclarations } from '@outflank/rules';
import type { Board } from './board/board';
import { USUAL_SIZE } from './board/space';
import type { Card, WrittenCard } from './power';
import type { Players } from './seats';

/** What the modules of a game have put in its slots. One that takes many modules holds a list. */
export interface Slots extends KernelSlots {
  readonly blueCard: Card | null;
  readonly whiteCard: Card | null;
  readonly orangeCard: Card | null;
  readonly blackCard: Card | null;
  readonly deck: Many<Card>;
  readonly writtenCards: Many<WrittenCard>;
  readonly deal: Readonly<Record<Seat, string | undefined>> | null;
  readonly draft: readonly string[] | null;
  readonly board: Board | null;
  readonly size: { readonly rows: number; readonly columns: number };
  readonly players: Players;
}

export const slots: SlotDeclarations<Slots> = {
  ...kernelSlots,
  blueCard: one('The card that Blue holds. A god fills this slot or one of the next three, by its `seat`.', null),
  whiteCard: one('The card that White holds.', null),
  orangeCard: one('The card that Orange holds.', null),
  blackCard: one('The card that Black holds.', null),
  deck: many('The cards that wait to be drafted or drawn.'),
  writtenCards: many('The cards that are written as data, whether they are dealt or drafted.'),
  deal: one('The key of the written card that each seat holds.', null),
  draft: one('The names of the cards that the players draft from.', null),
  board: one('A board with its workers on it, which skips the placing.', null),
  size: one('The rows and columns of the board.', USUAL_SIZE),
  players: one<Players>('How many play.', 2),
};
