import { byName, commonRuleFields, exampleFields, exampleStateSchema, expectationFields } from '@outflank/rules';
import {
  expressionSchema,
  MAX_EXAMPLES,
  messageSchema,
  partsSchema,
  rememberFields,
  repeatSchema,
  z,
} from '@outflank/rules';
import { ENDING_RESULTS, MOMENTS } from '../shape';
import { gameStateSchema, writtenChange } from '../start-position';
import { MET } from './context';
import type { GameVocabulary } from './vocabulary';

const inEffect = (gives: string, what: string, ...more: string[]) =>
  expressionSchema(gives, [...MET.effect, ...more], what).optional();

const effect = z.strictObject({
  when: inEffect('bool', 'whether this effect applies. By default it does.'),
  set: inEffect('list<cell>', 'a cell, or a list of them, to put something on.'),
  to: inEffect('piece', 'what each of them, `it`, is to hold. `none` leaves it as it is.', 'it'),
  setLevel: inEffect('list<cell>', 'a cell, or a list of them, whose level changes.'),
  level: inEffect('int', 'the level that each of them, `it`, is to have.', 'it'),
  ...rememberFields('cell', MET.effect),
  next: inEffect('piece', 'the seat that has the next turn. The mover gets another only if it has a move.'),
});

const effects = partsSchema(effect)
  .min(1)
  .describe(
    'Effects, in order, each seeing what the ones before it did. Each has `set` and `to`, `setLevel` and `level`, `remember` and `value`, or `next`.',
  );

const verb = z
  .string()
  .regex(/^[a-z]{2,20}$/, 'a verb is 2 to 20 of a-z')
  .refine((text) => !['move', 'pass', 'start'].includes(text), 'That word has another meaning as an `action`.');

const action = z.strictObject({
  when: expressionSchema('bool', MET.board, 'whether the seat may take the action. By default it may.').optional(),
  on: expressionSchema('list<cell>', MET.board, 'the cells that it can name. Without this, it names none.').optional(),
  to: expressionSchema(
    'list<cell>',
    MET.target,
    'the second cells that it can name, given the first as `origin`.',
  ).optional(),
  interrupts: z
    .boolean()
    .optional()
    .describe('Whether it is also offered in the middle of a turn, which it then ends. By default it is not.'),
  do: effects,
  message: messageSchema('if they try it otherwise'),
});

const ban = z.strictObject({
  when: expressionSchema('bool', MET.attempt, 'whether the move is illegal, on the board before it.'),
  message: messageSchema('if they try one'),
});

const preference = z.strictObject({
  when: expressionSchema(
    'bool',
    MET.attempt,
    'whether the move is preferred. If any legal one is, only those stay legal.',
  ).optional(),
  most: expressionSchema(
    'number',
    MET.attempt,
    'a number for the move. Only the legal ones with the highest stay legal.',
  ).optional(),
  message: messageSchema('if they try another'),
});

const trigger = z.strictObject({
  after: z.enum(MOMENTS).describe("A `move` is one of the game's own. `turn` is the end of a turn, however it came."),
  when: inEffect('bool', 'whether it runs. By default it does.'),
  do: effects,
  repeat: repeatSchema,
});

const ending = z.strictObject({
  when: expressionSchema('bool', MET.ending, 'whether it holds, once all the effects of a move or a pass have run.'),
  result: z
    .enum(ENDING_RESULTS)
    .describe("`score` lets the points decide. If several hold, they count in this order, and before the game's own."),
  who: expressionSchema('piece', MET.ending, 'the seat that wins or loses. By default, the mover.').optional(),
  message: messageSchema('when it ends the game'),
});

function exampleSchema(seats: readonly string[]) {
  const from = z.strictObject({
    ...writtenChange,
    gameState: gameStateSchema,
    turn: z.enum(seats).optional().describe('The seat on turn. By default, the one that starts.'),
    state: exampleStateSchema.optional().describe("Values of the rule's state, as in `then`."),
  });
  const then = z.strictObject({
    ...expectationFields(seats, MET.board),
    score: z.partialRecord(z.enum(seats), z.number()).optional().describe('The final score, by seat.'),
    pieces: writtenChange.pieces.describe('What these cells must hold: a piece, `empty` or `hole`.'),
    levels: writtenChange.levels.describe('The levels that these cells must have.'),
  });
  return z.strictObject({
    ...exampleFields,
    from: from.optional().describe('A position to play from, instead of the start.'),
    then: then.optional().describe('What must be so after the last move that is accepted.'),
  });
}

/** A rule as an admin writes it, before its expressions are checked. */
export function ruleSchema(vocabulary: GameVocabulary, seats: readonly string[]) {
  const { ensures, ...common } = commonRuleFields(vocabulary, { promise: MET.ensures, all: Object.values(MET) });
  return z.strictObject({
    ...common,
    bans: partsSchema(ban).optional().describe('Moves of the game that are illegal.'),
    prefer: partsSchema(preference)
      .optional()
      .describe('Moves that must be chosen over others. Each has `when` or `most`.'),
    mayPass: expressionSchema('bool', MET.board, 'whether a seat that has a move may pass.').optional(),
    actions: byName(verb, action)
      .optional()
      .describe('Further moves, by their verbs. Each is written like `use wall c3`, and ends the turn.'),
    triggers: partsSchema(trigger).optional().describe('Effects that follow by themselves, in order.'),
    endings: partsSchema(ending).optional().describe('Wins, losses and other sudden ends.'),
    score: expressionSchema('number', MET.board, "the seat's score, instead of the game's own.").optional(),
    bonus: expressionSchema(
      'number',
      MET.board,
      "points that are added to the seat's score when points decide the game.",
    ).optional(),
    ensures,
    examples: z
      .array(exampleSchema(seats))
      .max(MAX_EXAMPLES)
      .optional()
      .describe('Tests, which every check and publication plays.'),
  });
}

export type WrittenRule = z.infer<ReturnType<typeof ruleSchema>>;
export type WrittenEffect = z.infer<typeof effect>;
export type WrittenExample = z.infer<ReturnType<typeof exampleSchema>>;
