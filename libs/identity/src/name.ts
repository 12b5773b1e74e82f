import { Refused } from '@outflank/rules';

export const MAX_NAME_LENGTH = 80;
export const NAME_RULE = `text of 1 to ${MAX_NAME_LENGTH} characters, not all of them spaces`;

// The u flag counts code points, and leaves only lone surrogates in the class Cs.
const STORABLE_NAME = new RegExp(`^[^\\0\\p{Cs}]{1,${MAX_NAME_LENGTH}}$`, 'u');

export function isName(value: unknown): value is string {
  return typeof value === 'string' && STORABLE_NAME.test(value) && value.trim() !== '';
}

export function requireName(name: string): void {
  if (!isName(name)) throw invalidField('name', NAME_RULE);
}

export function invalidField(path: string, rule: string): Refused {
  const message = `${path} must be ${rule}.`;
  const problems = [{ code: 'invalid-value', path, message }];
  return new Refused({ code: 'invalid-request', detail: message, fields: { problems } });
}
