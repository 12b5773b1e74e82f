import type { Bounds, Viewpoint, Vocabulary } from '@outflank/rules';
import { NOWHERE, SpaceGrid, type Space } from '../board/space';
import { seatsFor } from '../seats';
import { oncePerSetting, WIDEST } from '../setting';
import { applyEffects, newTurn } from '../turn/effect';
import { NEEDS, type CardContext } from './context';
import { functionsOn } from './functions';
import { typesFor } from './values';
import { variablesFor } from './variables';

const VIEWPOINTS: readonly Viewpoint<CardContext, Bounds>[] = [
  {
    name: 'before',
    summary: 'The value as it was before the move.',
    takes: {},
    needs: 'behind',
    shift: (context) => context.ply && { ...context, turn: context.ply.before },
  },
  {
    name: 'after',
    summary: 'The value once the move is made, before any trigger.',
    takes: {},
    needs: 'ahead',
    cost: () => 30,
    shift: (context) => context.ply && { ...context, turn: applyEffects(context.ply.before, context.ply.effects) },
  },
  {
    name: 'atTurnStart',
    summary: 'The value on the board as the turn began, with the state as it is.',
    takes: {},
    cost: () => 8,
    shift: ({ turn, ...context }) => ({ ...context, turn: { ...newTurn(turn.seat, turn.start), memory: turn.memory } }),
  },
];

/** What the expressions of a card can say. */
export const vocabularyFor = oncePerSetting((setting): Vocabulary<CardContext, Bounds> => ({
  types: typesFor(setting),
  placeType: 'space',
  seatType: 'content',
  variables: variablesFor(setting),
  functions: functionsOn(SpaceGrid.sized(setting.size)),
  viewpoints: VIEWPOINTS,
  needs: NEEDS,
  turnIn: ({ seat, turn }) => ({ seat, memory: turn.memory ?? {} }),
  chanceIn() {
    throw new Error('A card cannot draw on chance.');
  },
  withSeat: (context, seat) => (seatsFor(setting.players).includes(seat) ? { ...context, seat } : null),
  withPlace: (context, it: Space) => (it === NOWHERE ? null : { ...context, it }),
}));

/** For the reference, the editor and the schema. */
export const vocabulary = vocabularyFor(WIDEST);
