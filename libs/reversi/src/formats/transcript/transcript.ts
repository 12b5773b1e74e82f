import { linesOf, type Entry, type Format, type GameFile } from '@outflank/records';
import { PASS } from '@outflank/rules';
import { inferStart } from '../infer-start';
import { plainWriter } from '../plain-text';
import type { PortableGame } from '../portable-game';
import { entriesOf } from './entries';
import { isTranscript } from './find';
import { gamesIn } from './games';
import { ListLines } from './lines';

function* read(file: GameFile): Iterable<Entry> {
  let number = 0;
  for (const game of gamesIn(new ListLines(linesOf(file)))) yield* entriesOf(game, ++number);
}

const movesOf = ({ plies }: PortableGame): string[] => plies.map(({ move }) => move).filter((move) => move !== PASS);

export const transcript: Format = {
  id: 'transcript',
  // A transcript has no mark of its own, so any other format that is found takes priority.
  find: (sample) => (isTranscript(sample) ? sample.text.length : null),
  read,
  writer: plainWriter({
    title: 'Transcript',
    purpose: 'The moves on one line, to paste into a program or a message.',
    keeps: ['moves', 'turn'],
    extension: 'txt',
    holdsMany: true,
    objection(portable) {
      const moves = movesOf(portable);
      if (moves.length === 0) return 'a game with no moves';
      const { start, first } = inferStart(moves);
      const isShown =
        start.rows === portable.start.rows && start.cells === portable.start.cells && first === portable.first;
      return isShown ? null : 'a start that the moves do not show';
    },
    write: (portable) => `${movesOf(portable).join('')}\n`,
  }),
};
