import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveVariant } from '@outflank/rules';
import { parse } from 'yaml';
import { builtIns, catalogue } from './given';

const FOLDER = join(__dirname, '../../../examples/rules');

/** The definitions in examples/rules. */
export const houseRules = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => parse(readFileSync(join(FOLDER, file), 'utf8')));

const parents = new Map([
  ...builtIns,
  ...houseRules.map((definition) => [definition.name, resolveVariant(catalogue, definition, builtIns).value]),
]);

/** Resolves a variant that extends some of them. */
export const mixture = (names, rules = {}) => resolveVariant(catalogue, { extends: names, rules }, parents);
