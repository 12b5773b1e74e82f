import { Refused } from '@outflank/rules';
import { excerpt, invalidRequest } from './invalid-request';

const MAX_DEPTH = 32;

// With the u flag, only a lone surrogate is in the class Cs.
const UNSTORABLE = /[\0\p{Cs}]/u;

/** Postgres holds neither NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !UNSTORABLE.test(text);
}

/** For a path's parameter. */
export function requireStorableId(id: string): void {
  if (!isStorable(id)) throw new Refused({ code: 'not-found', detail: 'No id or name contains NUL. Check the URL.' });
}

/** Refuses what no field may hold at any depth, so that free-form objects are safe to walk, merge and store. */
export function requireStorable(value: unknown, path: (string | number)[] = []): void {
  if (typeof value === 'string') {
    if (!isStorable(value)) refuse('invalid-text', path, 'must not contain NUL or a lone surrogate');
  } else if (typeof value === 'number') {
    if (!Number.isFinite(value)) refuse('invalid-value', path, 'is too large a number');
  } else if (typeof value === 'object' && value !== null) {
    if (path.length >= MAX_DEPTH) refuse('too-deep', path, `is nested more than ${MAX_DEPTH} levels deep`);
    const entries = Array.isArray(value) ? (value as unknown[]).entries() : Object.entries(value);
    for (const [key, child] of entries) {
      path.push(key);
      if (key === '__proto__') refuse('forbidden-key', path, 'cannot be used as a key');
      requireStorable(key, path);
      requireStorable(child, path);
      path.pop();
    }
  }
}

function refuse(code: string, steps: readonly (string | number)[], problem: string): never {
  const path = excerpt(steps.join('.'));
  throw invalidRequest({ code, path, message: `${path} ${problem}.` });
}
