import { Refused } from '@outflank/rules';
import { firstHidden, showsSomething } from '@outflank/safe-text';

export const MAX_NAME_LENGTH = 80;
export const NAME_RULE = `text of 1 to ${MAX_NAME_LENGTH} characters, not all of them spaces`;

// The u flag counts code points, and leaves only lone surrogates in the class Cs.
const STORABLE_NAME = new RegExp(`^[^\\0\\p{Cs}]{1,${MAX_NAME_LENGTH}}$`, 'u');

/** What may be stored or searched for. Imported files and older databases hold names that `requireName` refuses. */
export function isName(value: unknown): value is string {
  return typeof value === 'string' && STORABLE_NAME.test(value) && value.trim() !== '';
}

/** The rule that a newly chosen name breaks, or null. It completes the sentence "name must be". */
export function brokenNameRule(name: string): string | null {
  if (!isName(name)) return NAME_RULE;
  if (!showsSomething(name)) return 'visible, with a letter, a digit or a symbol';
  const code = firstHidden(name)?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return code ? `free of control, invisible and direction-changing characters, but it has U+${code}` : null;
}

export function requireName(name: string): void {
  const rule = brokenNameRule(name);
  if (rule !== null) throw invalidField('name', rule);
}

export const invalidField = (path: string, rule: string): Refused =>
  badField('invalid-value', path, `${path} must be ${rule}.`);

export const missingField = (path: string, why: string): Refused =>
  badField('missing-field', path, `${path} is missing. ${why}`);

function badField(code: string, path: string, message: string): Refused {
  return new Refused({ code: 'invalid-request', detail: message, fields: { problems: [{ code, path, message }] } });
}
