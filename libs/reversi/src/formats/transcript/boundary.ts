import { inferStart, OPENING_MOVES, STARTS } from '../infer-start';
import { DAMAGE, isOver, mendedReach, reach, turnsAfter, type Step } from '../legal-reach';
import { STANDARD_SETTINGS, type Start } from '../settings';
import type { Draft } from './draft';
import { endsWithText, isNumber, isRemark, isStandard, numberOf, opens, type ListLine } from './line';
import type { ListLines } from './lines';

/** So many moves are almost never legal both from the start and in the middle of a game. */
const LOOKAHEAD = 12;
/** So many legal moves are no chance. */
const CONVINCING = 6;
/** In moves. */
const LONG_LINE = 10;
const LOOKAHEAD_LINES = 60;

/** How a file is laid out, which settles only what the rules leave open. */
export interface Layout {
  /** Most lines are games of their own. */
  readonly isList: boolean;
  /** Most lines are not. */
  readonly isWrapped: boolean;
  readonly width: number;
  /** Some game so far has had several lines. */
  readonly hasWraps: boolean;
}

export interface Boundary {
  readonly game: Draft;
  readonly line: ListLine;
  /** A blank line, text or a result stands between the two. */
  readonly isApart: boolean;
  readonly hasBlank: boolean;
  readonly layout: Layout;
  /** Those after the line. */
  readonly lines: ListLines;
}

export interface Verdict {
  readonly goesOn: boolean;
  /** The other reading is as good. */
  readonly isGuess?: boolean;
}

const [SAME, NEW] = [{ goesOn: true }, { goesOn: false }] as const;

/** The first squares from this line on, as far as a result. */
export function stepsFrom(first: ListLine, lines: ListLines): Step[] {
  const steps: Step[] = first.squares.slice(0, LOOKAHEAD).map((square) => ({ square }));
  let previous = first;
  for (const line of lines.coming(LOOKAHEAD_LINES)) {
    if (steps.length >= LOOKAHEAD || endsWithText(previous)) break;
    if (line.kind !== 'moves') continue;
    previous = line;
    const start = opens(line) ? line.opening : null;
    for (const [at, square] of line.squares.slice(0, LOOKAHEAD - steps.length).entries())
      steps.push({ square, opens: at === 0 ? start : null });
  }
  return steps;
}

/** How many of the steps are legal as the start of one game. */
export function openingLength(steps: readonly Step[], starts = STARTS): number {
  const inOneGame = steps.map(({ square }) => ({ square }));
  return reach(starts, inOneGame);
}

/** Of six starts, some other one fits a few moves by chance. */
const usualStarts = (game: Draft): Start[] => [STANDARD_SETTINGS, inferStart(game.moves)];

/** Numbered moves go on from the line before, unless each line is a whole game with a number of its own. */
export const isNumberedOn = (line: ListLine): boolean =>
  numberOf(line) > 1 &&
  (line.moves.length <= 2 || /\s\d+[.):](?!\d+\b)/.test(line.text)) &&
  !/\s1[.):]/.test(line.text);

/** Whether the game's last line is as long as one that a wrap has ended. */
export function isFull({ game, layout }: Pick<Boundary, 'game' | 'layout'>): boolean {
  const { text } = game.last;
  return text.length + (/\s/.test(text) ? 'nn. pass'.length : 3) >= (game.isOneLine ? layout.width : game.width);
}

export const isListed = (at: Pick<Boundary, 'game' | 'layout'>): boolean =>
  at.layout.isList && at.game.isOneLine && !(at.layout.hasWraps && isFull(at));

const isSetOff = ({ game, isApart }: Boundary): boolean => isApart && !game.isSpaced;

/** Whether the line lies where the end of a wrapped game would. */
function isLikeAnEnd(at: Boundary): boolean {
  if (isSetOff(at) || !isFull(at)) return false;
  const { game, line } = at;
  return (
    !game.isOneLine || (!isListed(at) && game.moves.length >= LONG_LINE && 2 * line.moves.length < game.moves.length)
  );
}

/** The wrong last moves of a wrapped game may happen to be legal first ones. */
function mayBeWrongEnd(at: Boundary, steps: readonly Step[]): boolean {
  return (
    isLikeAnEnd(at) &&
    openingLength(steps, usualStarts(at.game)) <= (at.game.isOneLine ? 1 : 2) &&
    openingLength(steps) < Math.max(steps.length, CONVINCING)
  );
}

const countTaken = ({ moves }: Draft, steps: readonly Step[]): number =>
  steps.filter(({ square }) => moves.includes(square)).length;

/** The board is not known, so a new game must show itself: by a legal opening, or by squares that are already taken. */
function afterDamage(at: Boundary, steps: readonly Step[]): Verdict {
  const { game, line } = at;
  const [legal, own] = [openingLength(steps, usualStarts(game)), line.squares.length];
  const taken = countTaken(game, steps.slice(0, Math.max(legal, own)));
  const isGame =
    openingLength(steps) >= CONVINCING + 2 || (own >= OPENING_MOVES && legal >= own) || taken >= (legal >= 2 ? 2 : 3);
  return isGame || isListed(at) || (isSetOff(at) && legal >= Math.min(steps.length, 3)) ? NEW : SAME;
}

/** A move or two right below damage or a word, which only some unusual start makes legal, are no game. */
function isLeftOver(at: Boundary, steps: readonly Step[]): boolean {
  const { game, line } = at;
  if (at.hasBlank || line.squares.length > 2 || (game.turns.length > 0 && !isRemark(game.last.tail))) return false;
  return !isListed(at) && openingLength(steps, usualStarts(game)) === 0 && openingLength(steps) < CONVINCING + 2;
}

/** Both readings are legal. */
function eitherWay(at: Boundary): Verdict {
  const { game, line } = at;
  if (isSetOff(at)) return NEW;
  if (!opens(line) || (!isStandard(line.opening) && isStandard(game.first.opening) && !isListed(at))) return SAME;
  // Hardly any game has one move, so a lone move is the end of the longer line above.
  const isLoneMove = line.moves.length === 1 && game.moves.length > 1;
  if (isLikeAnEnd(at) || (at.layout.isWrapped && isFull(at)) || (isLoneMove && game.isOneLine && !isListed(at)))
    return { goesOn: true, isGuess: game.isOneLine };
  return { goesOn: false, isGuess: !isListed(at) || (isLoneMove && isFull(at) && game.moves.length >= LONG_LINE) };
}

/** Neither reading is legal, so the one that a single mended move takes further is preferred. */
function neitherWay(at: Boundary, steps: readonly Step[], onward: number, afresh: number): Verdict {
  const { game, line } = at;
  const own = Math.min(line.squares.length, steps.length);
  const isSeparate = isSetOff(at) || isListed(at);
  if (afresh >= own && onward < own && (own >= OPENING_MOVES || isSetOff(at))) return NEW;
  if (afresh > 0 && at.hasBlank && !game.isSpaced && !game.isOneLine) return NEW;
  const starts = line.opening.legal === OPENING_MOVES ? [line.opening] : usualStarts(game);
  const [mendedOnward, mendedAfresh] = [mendedReach(game.turns, steps), mendedReach(starts, steps)];
  const enough = Math.min(steps.length, CONVINCING);
  const isAmidWrap = at.layout.isWrapped && isFull(at) && !isSeparate;
  const isOpening = mendedAfresh >= (isAmidWrap && afresh < OPENING_MOVES ? steps.length : enough);
  if (isOpening && mendedAfresh > mendedOnward && (own > 2 || !mayBeWrongEnd(at, steps))) return NEW;
  if (mendedOnward > mendedAfresh && mendedOnward >= (isSeparate ? Math.max(enough, OPENING_MOVES) : enough))
    return isListed(at) && afresh >= own && own > 1 ? NEW : SAME;
  if (afresh > 0 && countTaken(game, steps.slice(0, own)) >= 3) return NEW;
  const isTooLong = game.isOneLine && own > OPENING_MOVES && line.text.length > 2 * game.width;
  // Text in place of a wrapped game's line leaves lines below it that begin no game.
  const mayHaveLostLine = isFull(at) && !opens(line) && !endsWithText(game.last) && !(game.isOneLine && at.hasBlank);
  return isListed(at) || isTooLong || (isSetOff(at) && !mayHaveLostLine) ? NEW : SAME;
}

/** Whether the line above ends with a move's number. With no full stop, that may be a score. */
const awaitsMove = ({ last }: Draft, line: ListLine): boolean =>
  last.rest === '' ? /\s\d+\.$/.test(last.text) : isNumber(last.tail) && !opens(line);

/** Whether a line goes on from the game above it, or begins another. The rules decide, and then the layout. */
export function judge(at: Boundary): Verdict {
  const { game, line } = at;
  const [first] = line.squares;
  if (first === undefined || line.isTied || (line.kind === 'doubtful' && !game.isOneLine)) return SAME;
  if (isNumberedOn(line)) return game.isOver ? NEW : SAME;
  // In a file of whole games this settles nearly every line, with no game played.
  if (line.opening.legal === OPENING_MOVES && game.moves.includes(first)) return NEW;
  if (numberOf(line) === 1) return NEW;
  const after = turnsAfter(game.turns, line.squares);
  if (line.label !== '' && game.first.label !== '') return after.length > 0 && !opens(line) ? SAME : NEW;
  const mayOpen = (): boolean => turnsAfter(STARTS, line.squares.slice(0, OPENING_MOVES)).length > 0;
  const isTooShortToTell = isSetOff(at) && line.squares.length < OPENING_MOVES;
  if (after.length > 0 && ((!isTooShortToTell && !mayOpen()) || after.some(isOver))) return SAME;
  if (!at.isApart && awaitsMove(game, line)) return SAME;
  if (game.isOver) return NEW;

  // With one move to a line, no game ends within its opening.
  if (at.layout.isWrapped && game.moves.length < OPENING_MOVES && line.moves.length === 1 && !at.isApart) return SAME;

  const steps = stepsFrom(line, at.lines);
  if (isLeftOver(at, steps)) return SAME;
  if (game.turns.length === 0) return afterDamage(at, steps);
  const [onward, afresh] = [reach(game.turns, steps), reach(STARTS, steps)];
  if (onward === steps.length) return afresh === steps.length ? eitherWay(at) : SAME;
  if (afresh < steps.length) return neitherWay(at, steps, onward, afresh);
  return mayBeWrongEnd(at, steps) && !line.squares.includes(DAMAGE) ? SAME : NEW;
}
