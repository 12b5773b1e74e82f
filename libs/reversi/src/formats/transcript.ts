import { LIMITS, linesOf, NO_METADATA, type Entry, type Format, type GameFile, type Sample } from '@outflank/records';
import { PASS, quote } from '@outflank/rules';
import { entryOf, findByLines, plainWriter, withoutPadding } from './plain-text';
import type { PortableGame } from './portable-game';
import { stopsEarly } from './stops-early';
import { recordRules } from './settings';
import { scanLine, inferStart } from './transcript-line';

/** A PGN tag, the start of GGF or SGF, or a JSON key: their moves can look like a transcript's. */
const OTHER_MARKS = /^[ \t]*\[\w+[ \t]+"|\([ \t]*;|"[ \t]*:/m;

const numberOf = (line: string): number => Number(/^(\d+)[.):]/.exec(line)?.[1] ?? 0);

/** True for a game, even a damaged one, but not for a title such as `B2 league` or a table row such as `1,A1`. */
function looksLikeGame(written: string): boolean {
  const line = withoutPadding(written);
  const { moves, rest } = scanLine(line);
  const squares = moves.filter((move) => move !== PASS).length;
  if (squares > 0 && inferStart(moves).legal >= (rest === '' ? Math.min(moves.length, 2) : 2)) return true;
  if (rest === '' && squares > 0 && (numberOf(line) > 0 || (squares > 1 && !/[,;\t]/.test(line)))) return true;
  return /(?:[a-j](?:10|[1-9])){4}/i.test(line) || /^.{0,2}(?:[a-h][1-8]){3}/i.test(line);
}

/** A transcript has no mark of its own, so any other format that is found takes priority. */
function find({ text }: Sample): number | null {
  if (OTHER_MARKS.test(text)) return null;
  const isMoves = (line: string): boolean => {
    const { moves, rest } = scanLine(withoutPadding(line));
    return rest === '' && moves.some((move) => move !== PASS);
  };
  const isOneSquare = text.length < 20 && isMoves(text);
  const opens = (line: string): boolean => looksLikeGame(line) && scanLine(withoutPadding(line)).moves.length > 0;
  return isOneSquare || findByLines(text, opens, looksLikeGame) !== null ? text.length : null;
}

interface PendingGame {
  readonly game: number;
  readonly line: number;
  readonly moves: string[];
  fault?: Entry;
  /** The number of a last line with no line end. */
  unended?: number;
}

function* finished({ game, line, moves, fault, unended }: PendingGame): Iterable<Entry> {
  const { start, first } = inferStart(moves);
  yield fault ?? entryOf('transcript', game, line, { ...NO_METADATA, ...recordRules({ start, first }), moves });
  if (fault || unended === undefined || !stopsEarly({ start, first }, moves)) return;
  const message = 'The last line has no line end, and its game stops early. The file may be cut off.';
  yield { kind: 'warning', game, line: unended, message };
}

function* read(file: GameFile): Iterable<Entry> {
  let pending: PendingGame | undefined;
  /** A line such as `B2`, which is a title if a game follows, and else a game. */
  let possibleTitle: PendingGame | undefined;
  for (const { number, text, ended } of linesOf(file)) {
    const line = withoutPadding(text);
    const { moves, rest } = scanLine(line);
    if (rest === '' && moves.length === 0) continue;
    if (!pending && !looksLikeGame(line)) {
      if (rest === '') possibleTitle = { game: 1, line: number, moves };
      continue;
    }
    // Numbered moves go on from the line before, unless each line is a whole game with a number of its own.
    const goesOn = numberOf(line) > 1 && (moves.length <= 2 || /\s\d+[.):]/.test(line)) && !/\s1[.):]/.test(line);
    if (!pending || !goesOn) {
      if (pending) yield* finished(pending);
      pending = { game: (pending?.game ?? 0) + 1, line: number, moves: [] };
    }
    // One past the limit is enough for the game to be refused.
    pending.moves.push(...moves.slice(0, LIMITS.moves + 1 - pending.moves.length));
    if (!ended) pending.unended = number;
    if (rest === '') continue;
    const message = `The line has ${quote(rest)} where a move is due, such as f5.${ended ? '' : ' The file may be cut off.'}`;
    pending.fault ??= entryOf('transcript', pending.game, number, message);
  }
  const last = pending ?? possibleTitle;
  if (last) yield* finished(last);
}

const movesOf = ({ plies }: PortableGame): string[] => plies.map(({ move }) => move).filter((move) => move !== PASS);

export const transcript: Format = {
  id: 'transcript',
  find,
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
