import type { Writer } from '@outflank/records';
import { labelsOf } from './labels';
import { endingOf, dependsOnEmpties, type Ending } from './recorded-result';
import { toPortableGame, type PortableGame } from './portable-game';

export type Labels = ReturnType<typeof labelsOf>;

interface Notation extends Pick<Writer, 'extension' | 'mediaType'> {
  objection(portable: PortableGame): string | null;
  write(portable: PortableGame, labels: Labels, ending: Ending | null): string;
}

/** The writer of a format that holds a game's metadata, moves and result. */
export function notationWriter(notation: Notation): Writer {
  return {
    extension: notation.extension,
    mediaType: notation.mediaType,
    holdsMany: true,
    objection(played) {
      const portable = toPortableGame(played);
      if (typeof portable === 'string') return portable;
      return notation.objection(portable) ?? dependsOnEmpties(played.game.result, portable);
    },
    write(played) {
      const portable = toPortableGame(played);
      if (typeof portable === 'string') throw new Error(`A .${notation.extension} file cannot hold ${portable}.`);
      return notation.write(portable, labelsOf(played), endingOf(played.game.result, portable));
    },
  };
}
