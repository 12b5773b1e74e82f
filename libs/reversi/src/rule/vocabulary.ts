import type { Viewpoint, Vocabulary } from '@outflank/rules';
import { discOf } from '../board/cell';
import type { Square } from '../board/square';
import { flipsOf } from '../flips';
import { NEEDS, type ReversiBounds, type RuleContext } from './context';
import { FUNCTIONS } from './functions';
import { NAMED_TYPES } from './values';
import { VARIABLES } from './variables';

const VIEWPOINTS: readonly Viewpoint<RuleContext, ReversiBounds>[] = [
  {
    name: 'before',
    summary: 'The value as it was before the ply.',
    takes: {},
    needs: 'ply',
    shift: (context) => context.ply && { ...context, turn: { ...context.ply.before, seat: context.turn.seat } },
  },
  {
    name: 'afterPlacing',
    summary:
      'The value once the seat has placed a disc on the square and flipped its discs, with no other effect and whether or not that is legal.',
    takes: { square: 'square' },
    needs: 'flipsAt',
    cost: ({ places, flipping }) => 10 + places + flipping,
    shift(context, square: Square) {
      const { turn, tables } = context;
      if (tables.indexOf(square) < 0) return null;
      const board = turn.board.fill([square, ...flipsOf(turn, square)], discOf(turn.seat));
      return { ...context, turn: { ...turn, board, placed: turn.placed + 1 } };
    },
  },
];

/** What the expressions of a Reversi rule can say. */
export const vocabulary: Vocabulary<RuleContext, ReversiBounds> = {
  types: NAMED_TYPES,
  placeType: 'square',
  seatType: 'content',
  variables: VARIABLES,
  functions: FUNCTIONS,
  viewpoints: VIEWPOINTS,
  needs: NEEDS,
  turnIn: ({ turn }) => turn,
  chanceIn({ chance }) {
    if (!chance) throw new Error('Nothing can be drawn here.');
    return chance;
  },
  withSeat: (context, seat) =>
    context.turn.slots.seats.includes(seat) ? { ...context, turn: { ...context.turn, seat } } : null,
  withPlace: (context, it: Square) => (context.tables.indexOf(it) < 0 ? null : { ...context, it }),
};
