import type { Sample } from '@outflank/records';
import { STARTS } from '../infer-start';
import { mendedReach } from '../legal-reach';
import { MAX_TITLE } from '../plain-text';
import { looksLikeGame, namesMoves, type ListLine } from './line';
import { ListLines } from './lines';

/** A PGN tag, the start of GGF or SGF, or a JSON key: their moves can look like a transcript's. */
const OTHER_MARKS = /^[ \t]*\[\w+[ \t]+"|\([ \t]*;|"[ \t]*:/m;
const MARKDOWN = /^(?:#+ |```|~~~|[-*] |> )/m;
const SAMPLE_LINES = 300;
/** An app's header and footer are no longer than this, for each game. */
const MAX_TEXT_LINES = 10;

const isSentence = ({ text }: ListLine): boolean => /[.:]$/.test(text) && text.split(' ').length > 3;
const isInProse = ({ label }: ListLine): boolean => /(?: \p{Ll}+){3}/u.test(label);
/** Not the start of a sentence, nor of a line of code. */
const hasShortLabel = ({ label }: ListLine): boolean =>
  !/[=/]/.test(label) && label.split(/ +(?!:)/).length <= (namesMoves(label) ? 3 : 1);
/** Its first move may be damaged, but it is no item of a list and no quotation. */
const beginsWithMove = ({ text, moves }: ListLine): boolean =>
  moves.length > 0 ? !text.startsWith('- ') : /^[\w?]{1,3} ?(?:[a-j]\d+ ?){8}/i.test(text);

/** Whether the lines are one game, with a wrong move at most, as the rows of a table of seats are not. */
function playOn(lines: readonly ListLine[]): boolean {
  const steps = lines.flatMap(({ squares }) => squares.slice(0, 6)).map((square) => ({ square }));
  return steps.length >= 4 && mendedReach(STARTS, steps.slice(0, 6)) >= Math.min(steps.length, 6);
}

/** Whether the text is games with a little text around them, and not a document that quotes one. */
export function isTranscript({ text }: Sample): boolean {
  if (OTHER_MARKS.test(text)) return false;
  const written = text.split('\n').map((each, at) => ({ number: at + 1, text: each, ended: true }));
  const filled = written.filter((line) => line.text.trim() !== '');
  const lines = [...new ListLines(filled).coming(SAMPLE_LINES)].filter(({ kind }) => kind !== 'number');
  const listed = lines.filter(({ kind }) => kind === 'moves');
  if (text.length < 20 && lines.length === 1 && listed[0]?.rest === '' && listed[0].squares.length > 0) return true;

  const isWrapped = playOn(listed);
  const belongs = (line: ListLine): boolean =>
    !isInProse(line) && (looksLikeGame(line) || (isWrapped && line.kind === 'moves'));
  const at = lines.slice(0, MAX_TITLE + 1).findIndex((line) => belongs(line) && beginsWithMove(line));
  const first = lines[at];
  if (!first || lines[at - 1]?.text.startsWith('```')) return false;

  const sample = lines.slice(0, at + 100).filter((line) => !line.facts);
  const games = sample.filter(belongs);
  const others = sample.filter((line) => !belongs(line));
  const following = others.filter(({ number }) => number > first.number);
  const isBare = games.some(({ label }) => label === '');
  if (isBare ? games.length + 1 > following.length : games.length > others.length) return true;

  // An app repeats its own sentence with each game.
  const isDocument = MARKDOWN.test(text) || new Set(others.filter(isSentence).map((line) => line.text)).size > 1;
  const isMarked = first.label === '' ? namesMoves(lines[at - 1]?.text ?? '') : hasShortLabel(first);
  const isLong = first.label === '' && games.flatMap(({ moves }) => moves).length >= 20;

  return !isDocument && others.length <= MAX_TEXT_LINES * games.length && (isMarked || isLong);
}
