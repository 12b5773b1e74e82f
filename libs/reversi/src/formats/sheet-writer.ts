import type { Writer } from '@outflank/records';
import { labelsOf } from './heading';
import { endingOf, turnsOnEmpties, type Ending } from './recorded-result';
import { scoreSheetOf, type ScoreSheet } from './score-sheet';

export type Labels = ReturnType<typeof labelsOf>;

interface Notation extends Pick<Writer, 'extension' | 'mediaType'> {
  objection(sheet: ScoreSheet): string | null;
  write(sheet: ScoreSheet, labels: Labels, ending: Ending | null): string;
}

/** The writer of a format that holds a game's heading, moves and result. */
export function sheetWriter(notation: Notation): Writer {
  return {
    extension: notation.extension,
    mediaType: notation.mediaType,
    holdsMany: true,
    objection(played) {
      const sheet = scoreSheetOf(played);
      if (typeof sheet === 'string') return sheet;
      return notation.objection(sheet) ?? turnsOnEmpties(played.game.result, sheet);
    },
    write(played) {
      const sheet = scoreSheetOf(played);
      if (typeof sheet === 'string') throw new Error(`A .${notation.extension} file cannot hold ${sheet}.`);
      return notation.write(sheet, labelsOf(played), endingOf(played.game.result, sheet));
    },
  };
}
