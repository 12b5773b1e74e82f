import { z } from '@outflank/rules';

const inTurn = <Kind extends string>(kind: Kind) =>
  z.object({
    kind: z.literal(kind),
    phase: z.string().describe('`step`, `build`, or the name that a card gives to a further part of its turn.'),
    optional: z.boolean().describe('Whether Pass declines it.'),
    worker: z.string().nullable().describe('Where the worker that last moved in this turn stands.'),
    extra: z.literal(true).optional().describe('Present in an extra turn, in which nobody wins.'),
  });

export const stageSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('draft'),
    phase: z.enum(['offer', 'choose', 'start']),
    cards: z.array(z.string()).readonly().describe('The cards still on the table.'),
    offered: z
      .array(z.string())
      .readonly()
      .optional()
      .describe('Where three or four cards are offered, one at a time: those that have been.'),
  }),
  z.object({ kind: z.literal('place') }),
  inTurn('move'),
  inTurn('build'),
  inTurn('power'),
  z.object({ kind: z.literal('end') }),
]);

/** What the seat on turn is to do. */
export type Stage = z.infer<typeof stageSchema>;
export type DraftStage = Extract<Stage, { kind: 'draft' }>;
export type TurnStage = Extract<Stage, { optional: boolean }>;

export const isTurnStage = (stage: Stage): stage is TurnStage => 'optional' in stage;

export const isExtraTurn = (stage: Stage): boolean => 'extra' in stage;
