import { z } from 'zod';
import { sameJson } from '../json';
import { quote } from '../problem';
import type { Mismatch } from './parts';
import { expressionSchema, stateValueSchema, type Met } from './schemas';

export const MAX_EXAMPLES = 32;
export const MAX_EXAMPLE_MOVES = 200;
const moves = z.array(z.string().max(200)).max(MAX_EXAMPLE_MOVES);

/** The fields that an example has in every game. */
export const exampleFields = {
  name: z.string().max(200).optional().describe('What it shows.'),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .optional()
    .describe('For a rule that draws on chance. By default, 0.'),
  moves: moves.optional().describe('The moves to play, with every `pass`.'),
  refused: z
    .union([z.boolean(), z.string().min(1).max(300)], { error: 'it must be true, or part of the message' })
    .optional()
    .describe('The last move must be refused. Text must be part of the message.'),
};

export const exampleStateSchema = z.record(
  z.string().meta({ 'x-keys-of': 'state' }),
  z.union([stateValueSchema, z.record(z.string(), stateValueSchema)], {
    error: 'it must be a value, or values by seat or by place',
  }),
);

/** What an example can expect in every game. */
export const expectationFields = (seats: readonly string[], met: Met) => ({
  turn: z.enum(seats).optional().describe('The seat on turn.'),
  legalMoves: z
    .array(z.string().max(200))
    .max(1000)
    .optional()
    .describe('All the legal moves, in any order, without `pass`.'),
  canPass: z.boolean().optional().describe('Whether the seat on turn may pass.'),
  winner: z
    .enum([...seats, 'draw'])
    .optional()
    .describe('The game has ended, with this winner or in a draw.'),
  state: exampleStateSchema
    .optional()
    .describe("Values of the rule's state. One that is per seat or per place is given by their names."),
  holds: expressionSchema('bool', met, 'whether all is as expected, for the seat that moved last.').optional(),
});

/** A mismatch at a key of `then`, if something is expected there and is otherwise. */
export const mismatchAt = (path: readonly string[], subject: string, actual: unknown, expected: unknown): Mismatch[] =>
  expected === undefined || sameJson(actual, expected)
    ? []
    : [{ path: ['then', ...path], message: `${subject} is ${quote(actual)}, not ${quote(expected)}.` }];
