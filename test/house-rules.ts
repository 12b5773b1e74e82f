import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

/** The definition of a variant in examples/rules. */
export const houseRule = (name: string): { name: string; rules: Record<string, unknown> } =>
  parse(readFileSync(join(__dirname, '../examples/rules', `${name}.yaml`), 'utf8'));
