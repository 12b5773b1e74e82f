import { NO_METADATA, type Entry, type RecordedResult } from '@outflank/records';
import { PASS, quote } from '@outflank/rules';
import { EMPTY } from '../../board/cell';
import { isBlack } from '../colours';
import { inferStart } from '../infer-start';
import { closingIn, moversOf } from '../move-list';
import { entryOf } from '../plain-text';
import { parsePlayedOn } from '../played-on';
import { byMargin, squaresIn } from '../recorded-result';
import { recordRules, STANDARD_SETTINGS, type Start } from '../settings';
import { isNumberedOn } from './boundary';
import type { Draft, Note } from './draft';
import { factsIn, type Facts } from './facts';
import { isRemark } from './line';
import { isNoResult, parseResult, reasonIn } from '../written-result';

/** After a game that stops early, any other word may be a damaged move. */
const CLEAR_REMARK =
  /^[\s,;]*(?:[\t#%/=({["|:]|- |\d+ ?[-:] ?\d|[+-]\d|\p{Lu}\p{Ll}|\p{Lo}|resign|time|abandon|unfinish)/u;

const discsAfter = ({ moves }: Draft, { start }: Start): number =>
  squaresIn(start) - start.count(EMPTY) + moves.filter((move) => move !== PASS).length;

/** A full board needs no move played. */
const stopsEarly = (game: Draft, start: Start): boolean =>
  discsAfter(game, start) < squaresIn(start.start) && game.turns.length > 0 && !game.isOver;

/** What follows the last move. Null if it may be a damaged move. */
function closingOf(game: Draft, start: Start): Facts | null {
  const { tail, moves } = game.last;
  if (tail === '') return {};
  const result = closingIn(tail);
  if (result !== null) return { result };
  const text = tail.replace(/^[\s,;:=|#]+/, '');
  const isEarly = stopsEarly(game, start);
  const facts = moves.length > 0 && /^[^\da-z+-]/i.test(tail) ? factsIn(text.replace(/^\((.*)\)$/, '$1')) : null;
  if (facts) return facts;
  if (moves.length > 0 && isRemark(tail)) return !isEarly ? {} : CLEAR_REMARK.test(tail) ? { result: text } : null;
  return game.isOver && !/[\p{L}?]/u.test(tail) ? {} : null;
}

/** A string says why the text is no result. The rules judge the winner of a game that is played out. */
function resultOf(text: string, game: Draft, start: Start): RecordedResult | null | string {
  if (isNoResult(text)) return null;
  const [, bare, how = ''] = /^(\S+) [({](.+)[)}]$/.exec(text) ?? [];
  const explained = bare && reasonIn(how) !== 'recorded' ? resultOf(bare, game, start) : null;
  if (explained && typeof explained !== 'string') return { ...explained, reason: reasonIn(how) };
  const settings = { ...STANDARD_SETTINGS, ...start };
  const isBareMargin = /^[+-]\d+(?:\.\d+)?$/.test(text);
  const result = isBareMargin ? byMargin(text, Number(text), settings) : parseResult(text, settings);
  const leftOut = (why: string): string =>
    `${quote(text)} ${why}, so it is left out. Write a result as 1-0, B+4 or 34-30.`;
  if (!result) return leftOut('is no result that can be read');
  const discs = Object.values(result.score ?? {}).reduce((sum, count) => sum + count, 0);
  const isFinal = result.score === null || discs === squaresIn(start.start);
  if (!stopsEarly(game, start)) {
    const mayBeTime = /^\d+:\d\d$/.test(text) && !isFinal && discs !== discsAfter(game, start);
    return mayBeTime ? leftOut('is not the count of the discs, and may be a time') : result;
  }
  if (isBareMargin) return leftOut('may be an evaluation, since the game stops early');
  return isFinal ? result : leftOut('is no final score, since the game stops early and it does not fill the board');
}

/** The text of a result, with a winner's name or colour as `B+` or `W+`. */
function withWinner(text: string, facts: Facts): string {
  const [side, rival] = (['black', 'white'] as const).filter((each) =>
    [each, facts[each]?.toLowerCase()].includes(text.toLowerCase()),
  );
  return side && !rival ? `${side.charAt(0).toUpperCase()}+` : text;
}

/** Each result that the text beside a game gives, or why it is left out. */
function resultsOf(game: Draft, closing: Facts, start: Start): (RecordedResult | string)[] {
  const facts = { ...game.facts, ...closing };
  const firstNamed = Object.keys(facts).find((key) => key === 'black' || key === 'white');
  const isWhiteFirst = facts.own ? !isBlack(facts.own) : firstNamed === 'white' && facts.black;
  const read = (text?: string) => (text ? resultOf(withWinner(text, facts), game, start) : null);
  return [closing, game.facts]
    .flatMap(({ result: text = '', score }) => {
      const result = read(text);
      const isInDoubt = isWhiteFirst && /^\d+ ?[-:] ?\d/.test(text) && typeof result === 'object' && result?.winner;
      const doubt = `${quote(text)} may have White first, as the text beside it has, so it is left out. Write it as B+4 or White wins.`;
      return [isInDoubt ? doubt : result, read(score)];
    })
    .filter((each) => each !== null);
}

/** Numbers after both names that add up to the discs, as in `Black: Mira 27`, are no part of them. */
function playersOf({ black, white }: Facts, game: Draft, start: Start): Facts {
  const [one, other] = [black, white].map((name) => /^(.+?)[ ,:-]+(\d{1,3})$/.exec(name ?? ''));
  const areCounts = [discsAfter(game, start), squaresIn(start.start)].includes(Number(one?.[2]) + Number(other?.[2]));
  return areCounts ? { black: one?.[1], white: other?.[1] } : { ...(black && { black }), ...(white && { white }) };
}

/** A date is part of a game's key, and above bare moves it has always been a title. */
function dateOf({ first }: Draft, date: string | undefined): ReturnType<typeof parsePlayedOn> {
  if (date === undefined) return { playedOn: null, warnings: [] };
  if (first.label !== '') return parsePlayedOn(date);
  const warning = `The date ${quote(date)} is left out. To keep it, begin the first line of moves with "Moves:".`;
  return { playedOn: null, warnings: [warning] };
}

const asOneGame = ({ first, last }: Draft): string => `Lines ${first.number} to ${last.number} are read as one game.`;

/** A game's record and its warnings, or the one fault that rejects it. */
export function* entriesOf(game: Draft, number: number): Iterable<Entry> {
  const { first, last, moves, interruption, wrongLine } = game;
  const { start: board, first: side } = game.isOneLine ? first.opening : inferStart(moves);
  const start = { start: board, first: side };
  const closing = closingOf(game, start);
  if (interruption || !closing) {
    const { line, text } = interruption ?? { line: last.number, text: last.rest };
    const whole = game.isOneLine ? '' : ` ${asOneGame(game)}`;
    const cut = interruption || last.ended ? '' : ' The file may be cut off.';
    yield entryOf(
      'transcript',
      number,
      line,
      `The line has ${quote(text)} where a move is due, such as f5.${whole}${cut}`,
    );
    return;
  }

  const notes: Note[] = [...game.warnings];
  const warn = (message: string, line = first.number): number => notes.push({ line, message });
  const facts = { ...game.facts, ...closing };
  const results = resultsOf(game, closing, start);
  const read = results.filter((each) => typeof each !== 'string');
  const [result = null] = read;
  const rival = read.find(({ winner }) => winner !== result?.winner);
  if (!result) for (const each of results) if (typeof each === 'string') warn(each, last.number);
  if (result && rival) {
    const message = `The results ${quote(result.text)} and ${quote(rival.text)} disagree. Remove the wrong one.`;
    yield entryOf('transcript', number, last.number, message);
    return;
  }
  const { playedOn, warnings } = dateOf(game, facts.date);
  for (const message of warnings) warn(message);
  if (wrongLine !== undefined && !isNumberedOn(last))
    warn(`${asOneGame(game)} It goes wrong on this line. If there are several, put a blank line between.`, wrongLine);
  if (!last.ended && last.rest === '' && stopsEarly(game, start))
    warn('The last line has no line end, and its game stops early. The file may be cut off.', last.number);

  const movers = moversOf(game.signs);
  const players = playersOf(facts, game, start);
  const record = { ...NO_METADATA, ...recordRules(start), moves, players, playedOn, result };
  yield entryOf('transcript', number, first.number, movers ? { ...record, movers } : record);
  for (const note of notes) yield { kind: 'warning', game: number, ...note };
}
