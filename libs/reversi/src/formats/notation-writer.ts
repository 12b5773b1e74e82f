import type { PlayedGame, Writer } from '@outflank/records';
import { EMPTY } from '../board/cell';
import { labelsOf } from './labels';
import { endingOf, dependsOnEmpties, type Ending } from './recorded-result';
import { toPortableGame, type PortableGame } from './portable-game';

export type Labels = ReturnType<typeof labelsOf>;

interface Notation extends Pick<Writer, 'title' | 'purpose' | 'extension' | 'mediaType'> {
  readonly hasTournament: boolean;
  /** Those that it has a mark of their own for. */
  readonly reasons: readonly string[];
  objection(portable: PortableGame): string | null;
  write(portable: PortableGame, labels: Labels, ending: Ending | null): string;
}

/** These files give the empty squares to the winner, whatever the game's own rules. */
function scoreLosses(played: PlayedGame): string[] {
  const portable = toPortableGame(played);
  if (typeof portable === 'string' || played.game.result?.reason !== 'no-moves') return [];
  const { last } = portable;
  const isRescored = !('empties-to-winner' in played.rules.rules) && last.count(EMPTY) > 0;
  return isRescored ? ['the score by discs alone (the empty squares are counted too)'] : [];
}

/** The writer of a format that holds a game's metadata, moves and result. */
export function notationWriter(notation: Notation): Writer {
  return {
    title: notation.title,
    purpose: notation.purpose,
    extension: notation.extension,
    mediaType: notation.mediaType,
    holdsMany: true,
    keeps: [
      'moves',
      'turn',
      'result',
      'names',
      'ratings',
      'date',
      'site',
      ...(notation.hasTournament ? (['tournament'] as const) : []),
    ],
    keepsReason: (reason) => notation.reasons.includes(reason),
    otherLosses: scoreLosses,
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
