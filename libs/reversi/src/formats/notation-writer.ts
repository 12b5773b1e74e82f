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
  /** What it leaves out of a result. Each finishes "leaves out ...". */
  resultLosses?(ending: Ending): string[];
  write(portable: PortableGame, labels: Labels, ending: Ending | null): string;
}

/** These files give the empty squares to the winner, whatever the game's own rules. */
function resultLosses(notation: Notation, played: PlayedGame): string[] {
  const portable = toPortableGame(played);
  if (typeof portable === 'string') return [];
  const { result } = played.game;
  const isRescored =
    result?.reason === 'no-moves' && !('empties-to-winner' in played.rules.rules) && portable.last.count(EMPTY) > 0;
  if (isRescored) return ['the score by discs alone (the empty squares are counted too)'];
  const ending = endingOf(result, portable);
  return (ending && notation.resultLosses?.(ending)) ?? [];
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
      'opening',
      ...(notation.hasTournament ? (['tournament'] as const) : []),
    ],
    keepsReason: (reason) => notation.reasons.includes(reason),
    otherLosses: (played) => resultLosses(notation, played),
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
