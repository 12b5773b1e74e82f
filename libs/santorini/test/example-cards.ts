import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

export const readYaml = (...path) => parse(readFileSync(join(__dirname, ...path), 'utf8'));
export const example = (name) => readYaml('../../../examples/cards', `${name}.yaml`);

export const SHIPPED = ['acrobat', 'porter', 'warden'];
export const shipped = Object.assign({}, ...SHIPPED.map((name) => example(name).rules));

/** Gods as data, by key. */
export const writtenGods = { ...example('simple-gods').rules, ...readYaml('data/more-gods.yaml') };
delete writtenGods['god-draft'];
