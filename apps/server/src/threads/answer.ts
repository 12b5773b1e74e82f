import { Refused, type Refusal } from '@outflank/rules';

/** A refusal is returned, since a thrown error loses its fields on the way between threads. */
export type Answer<T> = { readonly value: T } | { readonly refusal: Refusal };

export const refusalOf = ({ code, detail, fields }: Refused): Refusal => ({ code, detail, fields });

export function answerOf<T>(work: () => T): Answer<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refused) return { refusal: refusalOf(error) };
    throw error;
  }
}

export function valueIn<T>(answer: Answer<T>): T {
  if ('refusal' in answer) throw new Refused(answer.refusal);
  return answer.value;
}
