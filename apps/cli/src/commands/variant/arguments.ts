import { definitionSchema } from '@outflank/rules';
import { InvalidArgumentError } from 'commander';
import type { ServerFlags } from '../../server/with-server';
import { wholeNumber } from '../../whole-number';

export interface VariantFlags extends ServerFlags {
  readonly json?: true;
}

export const isVariantName = (name: unknown): name is string =>
  typeof name === 'string' && definitionSchema.safeParse({ name }).success;

export function parseName(text: string): string {
  if (isVariantName(text)) return text;
  throw new InvalidArgumentError('A name is up to 80 of a-z, 0-9 and hyphens; "outflank variant list" shows them.');
}

/** The revision of the one parent, or revisions by name. */
export type ExpectedParents = number | Readonly<Record<string, number>>;

export function parseExpectedParent(text: string, earlier: ExpectedParents | undefined): ExpectedParents {
  const at = text.indexOf('@');
  const revision = wholeNumber(1)(text.slice(at + 1));
  if (at < 0 && earlier === undefined) return revision;
  if (at < 0 || typeof earlier === 'number')
    throw new InvalidArgumentError('Give it once as N, or for each parent as NAME@N.');
  return { ...earlier, [parseName(text.slice(0, at))]: revision };
}
