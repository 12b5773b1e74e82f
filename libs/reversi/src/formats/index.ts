import type { Format } from '@outflank/records';
import { withImpliedRules } from './implied-rules';
import { obf } from './obf';
import { position } from './position';
import { saveFile } from './save-file';
import { transcript } from './transcript/transcript';
import { ggf } from './ggf';
import { pgn } from './pgn';
import { sgf } from './sgf';
import { quest } from './quest';
import { table } from './table/table';
import { wthor } from './wthor';

/** Where two formats find their content at the same place in a file, the earlier here is taken. */
export const formats: readonly Format[] = [wthor, pgn, ggf, sgf, quest, saveFile, position, obf, table, transcript].map(
  withImpliedRules,
);
