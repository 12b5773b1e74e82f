import type { z } from 'zod';
import { selfOf, type Self } from '../rule-module';
import type { FinishedGame } from '../situation';
import type { RuleFault } from './rule-reader';

/** The parameters of a game's `rule` module: its written form, with the faults that reading it finds. */
export function ruleParameters<Written>(
  written: z.ZodType<Written>,
  read: (
    rule: Written,
    self: Self,
  ) => { readonly reading: { readonly reader: { readonly faults: readonly RuleFault[] } } },
): z.ZodType<Written> {
  return written.superRefine(
    (rule, context) => {
      for (const { path, message, span } of read(rule, selfOf('rule')).reading.reader.faults)
        context.addIssue({
          code: 'custom',
          path: [...path],
          message,
          params: span ? { code: 'invalid-expression', span } : {},
        });
    },
    // A field with a fault of its own cannot be read.
    { when: ({ issues }) => issues.length === 0 },
  );
}

interface Worded {
  readonly summary: string;
  readonly endings?: readonly { readonly message?: string | undefined }[] | undefined;
}

/** Its `explainResult`: the message of the ending that ended the game, or else the summary. */
export function explainEnding(
  { result }: Pick<FinishedGame, 'result'>,
  { summary, endings = [] }: Worded,
  { key }: Self,
): string {
  const ending = result.module === key ? endings.find((_, index) => result.part === `endings.${index}`) : undefined;
  return ending?.message ?? summary;
}
