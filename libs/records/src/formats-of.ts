import type { Catalogue } from '@outflank/rules';
import { FORMATS, type Format } from './format';
import { jsonFormat } from './json/json-format';

/** The `json` format, then the formats of every game type. */
export const formatsOf = (catalogue: Catalogue): Format[] => [
  jsonFormat(catalogue),
  ...catalogue.gameTypes.flatMap((gameType) => FORMATS.of(gameType) ?? []),
];
