import { MAX_SIDE } from '@outflank/coordinates';
import { Chance, type NamedType, type Viewpoint, type Vocabulary } from '@outflank/rules';
import { isPiece } from '../answers';
import type { CheckedGame } from '../checked-game';
import { seenBy } from '../moves';
import { HOLE } from '../position';
import { allSeatsOf } from '../spec';
import { EMPTY, NEEDS, NONE, NOWHERE, type GameBounds, type RuleContext } from './context';
import { FUNCTIONS } from './functions';
import { VARIABLES } from './variables';

export type GameVocabulary = Vocabulary<RuleContext, GameBounds>;

const CELL: NamedType = {
  name: 'cell',
  summary: '`a1` to `z26`, as the board names them. `nowhere` is on no board.',
  zero: NOWHERE,
  examples: [NOWHERE],
  read: (text) =>
    text === NOWHERE || (/^[a-z][1-9]\d?$/.test(text) && Number(text.slice(1)) <= MAX_SIDE) ? text : undefined,
  write: (cell: string) => cell,
};

const pieceType = (seats: readonly string[], kinds: readonly string[]): NamedType => ({
  name: 'piece',
  summary:
    'A seat or its plain piece, a kind, a seat and a kind as in `"red king"`, `empty` or `hole`. `none` is what is off the board.',
  zero: NONE,
  examples: [...seats, ...kinds, EMPTY, HOLE, NONE],
  read: (text) => (text === EMPTY || text === NONE || isPiece(text, seats, kinds) ? text : undefined),
  write: (piece: string) => piece,
});

const VIEWPOINTS: readonly Viewpoint<RuleContext, GameBounds>[] = [
  {
    name: 'before',
    summary: 'The value as it was before the ply.',
    takes: {},
    needs: 'ply',
    shift: (context) => context.attempt && { ...context, now: seenBy(context.attempt, context.now.turn) },
  },
  {
    name: 'after',
    summary:
      "The value once the move is made, with no rule's effects. A move that draws on chance gets one fixed draw.",
    takes: {},
    needs: 'attempt',
    cost: ({ places }) => 40 + 2 * places,
    shift(context) {
      const { game, attempt, now } = context;
      if (!attempt) return null;
      const { change, continues = false } = game.apply(attempt, new Chance(0));
      const midTurn = continues && now.turn === attempt.turn;
      return { ...context, now: { ...now, position: attempt.position.with(change), midTurn } };
    },
  },
];

/** What the expressions of a game's rules can say. Only the names of its seats and kinds are its own. */
export const vocabularyOf = ({ spec, kinds }: CheckedGame): GameVocabulary => ({
  types: [CELL, pieceType(allSeatsOf(spec), kinds)],
  placeType: 'cell',
  seatType: 'piece',
  variables: VARIABLES,
  functions: FUNCTIONS,
  viewpoints: VIEWPOINTS,
  needs: NEEDS,
  turnIn: ({ now }) => ({ seat: now.turn, memory: now.memory }),
  chanceIn({ chance }) {
    if (!chance) throw new Error('Nothing can be drawn here.');
    return chance;
  },
  withSeat: (context, seat) =>
    context.now.slots.seats.includes(seat) ? { ...context, now: seenBy(context.now, seat) } : null,
  withPlace: (context, it: string) => (context.now.position.grid.has(it) ? { ...context, it } : null),
});
