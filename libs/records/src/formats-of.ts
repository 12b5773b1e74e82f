import type { Catalogue } from '@outflank/rules';
import { FORMATS, type Format } from './format';
import { jsonFormat } from './json/json-format';

/** The formats of every game type, after the one that holds any game. */
export const formatsOf = (catalogue: Catalogue): Format[] => [
  jsonFormat(catalogue),
  ...catalogue.gameTypes.flatMap((gameType) => FORMATS.of(gameType) ?? []),
];
