import { Refused } from '@outflank/rules';

export interface FieldProblem {
  readonly code: string;
  /** Keys and indexes joined by dots; empty for the request as a whole. */
  readonly path: string;
  readonly message: string;
}

export const MAX_PROBLEMS = 20;
const MAX_QUOTED_LENGTH = 200;

export function invalidRequest(...found: FieldProblem[]): Refused {
  const problems = found.slice(0, MAX_PROBLEMS);
  const more = problems.length > 1 ? ' See "problems" for the rest.' : '';
  const detail = (problems[0]?.message ?? 'The request is not valid.') + more;
  return new Refused({ code: 'invalid-request', detail, fields: { problems } });
}

/** The caller's own text, made fit to send back: short, and readable by a strict JSON parser. */
export function excerpt(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text;
  return short.replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD');
}

/** For two fields that exclude each other. */
export function refuseBoth<Dto>(dto: Dto, one: keyof Dto & string, other: keyof Dto & string): void {
  if (dto[one] === undefined || dto[other] === undefined) return;
  throw invalidRequest({ code: 'conflicting-fields', path: other, message: `Give ${one} or ${other}, not both.` });
}
