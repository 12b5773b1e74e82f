import { z } from 'zod';
import type { ExpressionMetadata, NeedsMet } from '../expressions/metadata';
import { nameInUse } from './rule-reader';
import type { Bounds, Vocabulary } from './language/vocabulary';

export const MAX_EXPRESSION_LENGTH = 1000;
/** Of each kind: bans, triggers, names and so on. */
export const MAX_PARTS = 16;
const MAX_ROUNDS = 1000;

/** The needs that are met in a field, which must be those with which it is read. */
export type Met = readonly string[] | NeedsMet;

/** An expression, where `what` finishes "CEL: ...". YAML's own `true` and `3` serve as well as their text. */
export function expressionSchema(gives: string, met: Met, what: string, remembers?: ExpressionMetadata['remembers']) {
  const metadata: ExpressionMetadata = {
    summary: what.charAt(0).toUpperCase() + what.slice(1),
    gives,
    ...('has' in met ? met : { has: met }),
    ...(remembers && { remembers }),
  };
  return z
    .union([z.string().max(MAX_EXPRESSION_LENGTH), z.boolean(), z.number()], {
      error: "it must be an expression, in quotes if it starts with a bracket: '[a1, h8]'",
    })
    .transform(String)
    .meta({ description: `CEL: ${what}`, 'x-expression': metadata });
}

export const sentenceSchema = z.string().trim().min(1).max(300);

export const partsSchema = <T extends z.ZodType>(item: T) => z.array(item).max(MAX_PARTS);

/** `when` finishes "What the players are told ...". */
export const messageSchema = (when: string) =>
  sentenceSchema.optional().describe(`What the players are told ${when}. By default, the summary.`);

export const repeatSchema = z
  .int()
  .min(1)
  .max(MAX_ROUNDS)
  .optional()
  .describe('Runs again until a round changes nothing, for at most this many rounds. By default, 1.');

/** Up to MAX_PARTS things, each under a name of some form. */
export const byName = <T extends z.ZodType>(name: z.ZodString, value: T) =>
  z
    .record(name, value)
    .refine((all) => Object.keys(all).length <= MAX_PARTS, `The most allowed is ${MAX_PARTS}.`)
    .meta({ maxProperties: MAX_PARTS });

function valueName<C, B extends Bounds>(vocabulary: Vocabulary<C, B>): z.ZodString {
  return z
    .string()
    .regex(/^[a-z][a-zA-Z0-9]{0,29}$/, {
      error: 'a name is a small letter and up to 29 more letters or digits',
      abort: true,
    })
    .superRefine((name, context) => {
      const message = nameInUse(name, vocabulary);
      if (message !== null) context.addIssue({ code: 'custom', message });
    });
}

export const stateValueSchema = z.union(
  [z.boolean(), z.number(), z.string().max(40), z.array(z.string().max(40)).max(1000)],
  {
    error: 'it must be true or false, a number, a word or a list of places on the board',
  },
);

/** The parameters that every game's rules have. `met` has the needs met in a promise, and in each kind of expression. */
export function commonRuleFields<C, B extends Bounds>(
  vocabulary: Vocabulary<C, B>,
  met: { readonly promise: Met; readonly all: readonly (readonly string[])[] },
) {
  const anywhere = [...new Set([...met.all.flat(), 'it'])];
  const place = vocabulary.placeType;
  const declaration = z.strictObject({
    per: z
      .enum(['game', 'seat', place])
      .default('game')
      .describe(`One value for the game, or one for each seat or each ${place}.`),
    initial: stateValueSchema.describe(
      `The first value, which sets the type: a bool, a number, a name, or a list of ${place}s, which keeps no repeats. Only a number with a fraction makes a \`double\`.`,
    ),
    label: z
      .string()
      .trim()
      .min(1)
      .max(40)
      .optional()
      .describe('What the players see it as, such as `Walls left`. By default, its name in words.'),
    shown: z.boolean().optional().describe("`false` keeps it off the players' cards and the board."),
  });
  const promise = z.strictObject({
    description: sentenceSchema.describe('The promise in words.'),
    holds: expressionSchema('bool', met.promise, 'whether the promise is kept, asked after every move and pass.'),
  });
  const clauseId = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'an id is 1 to 40 of a-z, 0-9 and hyphens');
  return {
    summary: sentenceSchema.describe('The rule in words, for the players.'),
    state: byName(valueName(vocabulary), declaration).optional().describe('Values that the rule remembers, by name.'),
    let: byName(valueName(vocabulary), expressionSchema('any', anywhere, 'any value.'))
      .optional()
      .describe('Names for expressions that others use.'),
    ensures: byName(clauseId, promise)
      .optional()
      .describe('Postconditions, by id. A move that breaks one is not stored.'),
  };
}

/** The fields of the effect that changes a rule's state. */
export const rememberFields = (place: string, met: Met) => ({
  remember: z
    .string()
    .max(40)
    .optional()
    .meta({ description: 'The name of a value in `state` to change.', 'x-keys-of': 'state' }),
  value: expressionSchema(
    'any',
    met,
    `the new value. With \`for\`, it is worked out as each seat sees it, or for each ${place} as \`it\`.`,
    'value',
  ).optional(),
  for: expressionSchema(
    'any',
    met,
    `the seats or ${place}s whose value changes. By default, the mover's. State that is per ${place} needs it.`,
    'owners',
  ).optional(),
});
