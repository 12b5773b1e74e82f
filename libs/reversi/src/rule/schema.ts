import {
  byName,
  commonRuleFields,
  exampleFields,
  exampleStateSchema,
  expectationFields,
  expressionSchema,
} from '@outflank/rules';
import { MAX_EXAMPLES, messageSchema, partsSchema, rememberFields, repeatSchema, z } from '@outflank/rules';
import { VERB, verbFault } from '../action-move';
import { COLOURS } from '../board/cell';
import { boardRows, squareNames } from '../parameters';
import { ENDING_RESULTS, MOMENTS } from '../slots';
import { MET, type Need } from './context';
import { vocabulary } from './vocabulary';

const effect = (met: readonly Need[]) =>
  z.strictObject({
    when: expressionSchema('bool', met, 'whether this effect applies. By default it does.').optional(),
    set: expressionSchema('list<square>', met, 'a square, or a list of them, to put something on.').optional(),
    to: expressionSchema(
      'content',
      [...met, 'it'],
      'the content that each of them, `it`, is to hold. `none` leaves it as it is.',
    ).optional(),
    ...rememberFields('square', met),
    next: expressionSchema(
      'content',
      met,
      'the seat that moves next. The mover keeps the turn only if it has a move.',
    ).optional(),
  });

const effects = (met: readonly Need[]) =>
  partsSchema(effect(met))
    .min(1)
    .describe(
      'Effects, in order, each seeing what the ones before it did. Each has `set` and `to`, or `remember` and `value`, or `next`.',
    );

const verb = z
  .string()
  .superRefine((text, context) => {
    const fault = text === 'placement' ? '`placement` means placing a disc, and cannot be a verb.' : verbFault(text);
    if (fault !== null) context.addIssue({ code: 'custom', message: fault });
  })
  .meta({ pattern: VERB.source });

const action = z.strictObject({
  when: expressionSchema('bool', MET.board, 'whether the seat may take the action. By default it may.').optional(),
  on: expressionSchema(
    'list<square>',
    MET.board,
    'the squares that it can name. Without this, it names none.',
  ).optional(),
  to: expressionSchema(
    'list<square>',
    MET.target,
    'the second squares that it can name, given the first as `square`.',
  ).optional(),
  do: effects(MET.effect),
  message: messageSchema('if they try it otherwise'),
});

const ban = z.strictObject({
  when: expressionSchema('bool', MET.placement, 'whether the placement is illegal, on the board before it.'),
  message: messageSchema('if they try one'),
});

const preference = z.strictObject({
  when: expressionSchema(
    'bool',
    MET.placement,
    'whether the placement is preferred. If any legal one is, only those stay legal.',
  ).optional(),
  most: expressionSchema(
    'number',
    MET.placement,
    'a number for the placement. Only the legal ones with the highest stay legal.',
  ).optional(),
  message: messageSchema('if they try another'),
});

const trigger = z.strictObject({
  after: z.enum(MOMENTS).describe('A `move` is a placement or an action. `turn` is the end of a turn, by a pass too.'),
  when: expressionSchema('bool', MET.trigger, 'whether it runs. By default it does.').optional(),
  do: effects(MET.trigger),
  repeat: repeatSchema,
});

const ending = z.strictObject({
  when: expressionSchema('bool', MET.ending, 'whether it holds, once all the effects of a move or a pass have run.'),
  result: z
    .enum(ENDING_RESULTS)
    .describe('`score` ends the game as if play had run out. If several hold, they count in this order.'),
  who: expressionSchema('content', MET.ending, 'the seat that wins or loses. By default, the mover.').optional(),
  message: messageSchema('when it ends the game'),
});

const contentFields = (summary: (content: string) => string) => {
  const field = (content: string) => squareNames.optional().describe(summary(content));
  return {
    black: field('black discs'),
    white: field('white discs'),
    red: field('red discs'),
    green: field('green discs'),
    hole: field('holes'),
  };
};

const from = z.strictObject({
  board: boardRows.optional(),
  ...contentFields(
    (content) => `Where the ${content} are. Without \`board\`, naming any colour clears the starting discs.`,
  ),
  turn: z.enum(COLOURS).optional().describe('The seat on turn. By default, the one that starts.'),
  placed: z.int().min(0).max(10_000).optional().describe('How many discs count as placed. By default, 0.'),
  state: exampleStateSchema.optional().describe("Values of the rule's state, as in `then`."),
});

const then = z.strictObject({
  ...expectationFields(COLOURS, MET.board),
  score: z.partialRecord(z.enum(COLOURS), z.number()).optional().describe('The final score, by seat.'),
  board: boardRows.optional().describe('The whole board, in rows as in `from`.'),
  ...contentFields((content) => `Squares that must hold ${content}.`),
  empty: squareNames.optional().describe('Squares that must be empty.'),
});

const example = z.strictObject({
  ...exampleFields,
  from: from.optional().describe('A position to play from, instead of the start.'),
  then: then.optional().describe('What must be so after the last move that is accepted.'),
});

const { summary, state, ensures, ...common } = commonRuleFields(vocabulary, {
  promise: MET.ensures,
  all: Object.values(MET),
});

/** A rule as an admin writes it, before its expressions are checked. */
export const writtenRule = z.strictObject({
  summary,
  state,
  let: common.let,
  allow: expressionSchema(
    'bool',
    MET.allow,
    'whether a disc may go on the empty `square` though it flips nothing.',
  ).optional(),
  bans: partsSchema(ban).optional().describe('Placements that are illegal.'),
  prefer: partsSchema(preference)
    .optional()
    .describe('Placements that must be chosen over others. Each has `when` or `most`.'),
  mayPass: expressionSchema('bool', MET.board, 'whether a seat that has a move may pass.').optional(),
  actions: byName(verb, action).optional().describe('Moves other than placements, by their verbs.'),
  flips: expressionSchema(
    'list<square>',
    MET.flips,
    'those discs of `lines` that flip. A placement that flips none is illegal, as usual.',
  ).optional(),
  flipTo: expressionSchema(
    'content',
    MET.flipTo,
    "the content that each flipped disc, `it`, becomes instead of the mover's. It reads the board before the move.",
  ).optional(),
  triggers: partsSchema(trigger).optional().describe('Effects that follow by themselves, in order.'),
  endings: partsSchema(ending).optional().describe('Wins, losses and other sudden ends.'),
  score: expressionSchema('number', MET.board, "the seat's score, instead of its number of discs.").optional(),
  bonus: expressionSchema(
    'number',
    MET.board,
    "points that are added to the seat's score when play runs out.",
  ).optional(),
  ensures,
  examples: z.array(example).max(MAX_EXAMPLES).optional().describe('Tests, which every check and publication plays.'),
});

export type WrittenRule = z.infer<typeof writtenRule>;
export type WrittenEffect = z.infer<ReturnType<typeof effect>>;
export type WrittenExample = z.infer<typeof example>;
