import { definitionSchema } from '@outflank/rules';
import { InvalidArgumentError } from 'commander';
import type { ServerFlags } from '../../server/with-server';

export interface VariantFlags extends ServerFlags {
  readonly json?: true;
}

export const isVariantName = (name: unknown): name is string =>
  typeof name === 'string' && definitionSchema.safeParse({ name }).success;

export function parseName(text: string): string {
  if (isVariantName(text)) return text;
  throw new InvalidArgumentError('A name is up to 80 of a-z, 0-9 and hyphens; "outflank variant list" shows them.');
}
