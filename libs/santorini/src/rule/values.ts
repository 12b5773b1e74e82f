import type { NamedType, Seat } from '@outflank/rules';
import { nameOf, NOWHERE, SpaceGrid, type Space } from '../board/space';
import { seatAfter, seatsFor } from '../seats';
import type { Setting } from '../setting';
import type { CardContext } from './context';

export const SPACE_LIST = 'list<space>';

const NONE = 'none';

/** The enemy on turn, or else the one that is next after the holder. */
export const opponentIn = ({ turn: { board, seat: mover }, seat }: CardContext): Seat =>
  board.areEnemies(seat, mover) ? mover : seatAfter(seatsFor(board.players), seat);

export function contentOf(context: CardContext, space: Space): string {
  const { board } = context.turn;
  const owner = board.workerAt(space)?.owner;
  if (owner === undefined) return space === NOWHERE ? NONE : board.hasDome(space) ? 'dome' : 'empty';
  // Partners share their workers, so `at(s) == seat` must hold for either of them.
  if (board.players < 4) return owner;
  return board.areEnemies(owner, context.seat) ? opponentIn(context) : context.seat;
}

export function typesFor({ size, players }: Setting): NamedType[] {
  const grid = SpaceGrid.sized(size);
  const contents = [...seatsFor(players), 'dome', 'empty', NONE];
  return [
    {
      name: 'space',
      summary: 'Such as `c3`, with `a1` at the bottom left. `nowhere` is off the board.',
      zero: NOWHERE,
      examples: [nameOf(NOWHERE)],
      read: (text) => (nameOf(grid.spaceOf(text)) === text ? grid.spaceOf(text) : undefined),
      write: nameOf,
    },
    {
      name: 'content',
      summary:
        'A seat or its worker (`blue`, `white`, `orange`, `black`), `dome` or `empty`. `none` is what is off the board.',
      zero: NONE,
      examples: contents,
      read: (text) => (contents.includes(text) ? text : undefined),
      write: (content: string) => content,
    },
  ];
}
