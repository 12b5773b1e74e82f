import { quote } from '@outflank/rules';
import { turnsAfter } from '../legal-reach';
import { isFull, isListed, judge, openingLength, stepsFrom, type Layout } from './boundary';
import { Draft } from './draft';
import { Gap } from './gap';
import { endsWithText, looksLikeGame, opens, type ListLine } from './line';
import type { ListLines } from './lines';

const LAYOUT_LINES = 100;
const TITLE_LINES = 20;

function layoutOf(lines: ListLines): Layout {
  const listed = [...lines.coming(LAYOUT_LINES)].filter(({ kind }) => kind === 'moves');
  const starts = listed.filter(opens).map(({ opening }) => opening);
  const games = starts.filter(({ start, first }) => start === starts[0]?.start && first === starts[0].first).length;
  const isMoveByMove = games < listed.length && listed.every(({ moves }) => moves.length <= 1);
  const isWrapped = isMoveByMove || 2 * starts.length < listed.length;
  const width = Math.max(0, ...listed.map(({ text }) => text.length));
  return {
    isList: !isWrapped && games >= 3 && 3 * games >= 2 * listed.length,
    isWrapped,
    width,
    hasWraps: false,
  };
}

/** A line such as `B2` is a title if a game begins below it, and else the damaged start of one. */
function isTitle(line: ListLine, lines: ListLines): boolean {
  if (looksLikeGame(line)) return false;
  const coming = [...lines.coming(TITLE_LINES)].filter(({ kind }) => kind === 'moves');
  const game = coming.find(looksLikeGame);
  if (!game) return false;
  if (game.squares.length > 1) return opens(game) || game.squares.length > 2 * line.squares.length;
  return game === coming[0] && opens(game) && openingLength(stepsFrom(line, lines)) === 0;
}

/** A number with no move after it may be a damaged move. */
const isStrayNumber = ({ kind, rest }: ListLine, lines: ListLines): boolean =>
  kind === 'number' && /\d/.test(rest) && ![...lines.coming(2)].some((next) => next.kind === 'moves');

/** Whether a line that might be text stands where the game above needs a move. */
function isInGame(game: Draft, line: ListLine, gap: Gap, layout: Layout): boolean {
  if (line.kind === 'doubtful' && line.moves.length > 0 && turnsAfter(game.turns, line.squares).length > 0) return true;
  return !gap.isOpen && game.last.rest === '' && !isListed({ game, layout }) && !game.isOver;
}

const guessed = (goesOn: boolean): string =>
  goesOn
    ? 'The line could be a game of its own, but is read as the end of the one above. To part them, put a blank line between.'
    : 'The line could go on from the one above, but is read as a game of its own. If they are one game, write it on one line.';

/** Gathers the lines of each game, with what the text around them says. */
export function* gamesIn(lines: ListLines): Iterable<Draft> {
  let layout = layoutOf(lines);
  let game: Draft | undefined;
  let gap = new Gap();
  /** The text above the first game shows which facts stand above a game in this file. */
  let head: Gap | undefined;

  function close(ended: Draft, next?: Draft): Draft {
    const { text } = gap;
    if (text && !text.facts && text.number === ended.last.number + 1 && ended.last.rest === '' && !ended.isOneLine)
      if (isFull({ game: ended, layout }) && ended.turns.length > 0 && !ended.isOver) {
        const message = `The game stops early, above ${quote(text.text)}. If that stands for moves, correct it.`;
        ended.warnings.push({ line: text.number, message });
      }
    gap.share(ended, next, head);
    if (!ended.isOneLine && ended.turns.length > 0) layout = { ...layout, hasWraps: true };
    return ended;
  }

  for (let line = lines.take(); line; line = lines.take()) {
    const mayBeMoves = line.kind === 'doubtful' || isStrayNumber(line, lines);
    const isMoves = line.kind === 'moves' || (mayBeMoves && game && isInGame(game, line, gap, layout));
    if (!isMoves || (!game && (line.squares.length === 0 || isTitle(line, lines)))) {
      gap.add(line);
      continue;
    }
    const isApart = gap.isOpen || (game !== undefined && endsWithText(game.last));
    const verdict = game && judge({ game, line, isApart, hasBlank: gap.blanks > 0, layout, lines });
    if (game && verdict?.goesOn) {
      game.isSpaced ||= gap.isOpen;
      game.add(line, gap.text);
    } else {
      const next = new Draft(line);
      if (game) yield close(game, next);
      else (head = gap).share(undefined, next);
      game = next;
    }
    if (verdict?.isGuess) game.warnings.push({ line: line.number, message: guessed(verdict.goesOn) });
    gap = new Gap();
  }
  if (game) yield close(game);
}
