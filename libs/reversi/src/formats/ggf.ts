import { PASS, quote } from '@outflank/rules';
import { EMPTY } from '../board/cell';
import { parseSquare } from '../board/square';
import { makeBoard, parseBoard, sizeOf, usualStart } from './ggf-board';
import { commentIn, makeComments } from './ggf-comments';
import { isUnfinished, isWinWithoutMargin, makeGgfResult, parseGgfResult, resultComments } from './ggf-result';
import { parseNumber, parseRatings, parseSite, type ParsedGame } from './metadata';
import { parsePlayedOn } from './played-on';
import { makeProperties, propertyFormat } from './property-format';
import { valueIn, type Property } from './property-lists';
import { squaresIn, type Ending } from './recorded-result';
import type { PortableGame } from './portable-game';
import { notationWriter, type Labels } from './notation-writer';
import { recordRules, type Side, type Start, type GameSettings } from './settings';

/** `KM` is in White's favour, so under anti it comes off White's score. It is the same sum in both directions. */
const favouringWhite = (komi: number, anti: boolean): number => (anti ? -komi : komi) + 0;

function parse(properties: readonly Property[]): ParsedGame {
  const value = (key: string): string | undefined => valueIn(properties, key);
  const game = value('GM') ?? 'Othello';
  if (!/^(?:othello|reversi)$/i.test(game)) return `The game is ${quote(game)}, not Othello.`;
  const settings = parseSettings(value('TY') ?? '', value('BO'), value('KM') ?? '');
  if (typeof settings === 'string') return settings;

  const [moves, movers]: [string[], Side[]] = [[], []];
  for (const { key, value: written } of properties) {
    if (key !== 'B' && key !== 'W') continue;
    const [square = ''] = written.split('/', 1);
    const move = /^(?:pa|pass|ps)$/i.test(square.trim()) ? PASS : parseSquare(square)?.name;
    if (move === undefined) return `Move ${moves.length + 1}, ${quote(written)}, is no square and no pass.`;
    moves.push(move);
    movers.push(key === 'B' ? 'black' : 'white');
  }
  if (moves.length === 0 && value('BO') === undefined) return 'The game has no board and no moves.';

  const { playedOn, warnings } = parsePlayedOn(value('DT'));
  const text = value('RE') ?? '';
  const result = parseGgfResult(properties, settings);
  if (!result && !isUnfinished(text)) warnings.push(`The result ${quote(text)} cannot be read, and is left out.`);
  const players = { black: value('PB') ?? '', white: value('PW') ?? '' };
  const ratings = parseRatings({ black: value('RB'), white: value('RW') });
  const metadata = { players, ratings, site: parseSite(value('PC')), tournament: null, playedOn, result };
  const isXot = [commentIn(properties, 'Variant'), value('CO')].some((name) => name?.toLowerCase() === 'xot');
  return {
    record: { ...recordRules(settings), ...metadata, ...(isXot && { opening: 'xot' }), moves, movers },
    warnings,
  };
}

function parseSettings(type: string, board: string | undefined, writtenKomi: string): GameSettings | string {
  const [, size = '8', flags = ''] = /^s?(\d{1,3})([a-z\d ]*)$/i.exec(type) ?? [];
  const anti = /a/i.test(flags);
  const komi = writtenKomi === '' ? 0 : parseNumber(writtenKomi);
  if (komi === null) return `The komi ${quote(writtenKomi)} is not a number.`;
  if (board === undefined && /r/i.test(flags)) return 'The game has a random start, but no `BO` to give it.';
  const setUp = board === undefined ? usualSetUp(Number(size)) : parseBoard(board);
  return typeof setUp === 'string' ? setUp : { ...setUp, anti, komi: favouringWhite(komi, anti) };
}

function usualSetUp(size: number): Start | string {
  const start = usualStart(size);
  return typeof start === 'string' ? start : { start, first: 'black' };
}

/** GGF has no escapes, so nothing may be left that closes a value, or opens or closes a game. */
const escape = (text: string): string =>
  text
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replace(/(?<=\();|;(?=\))/g, ',');

function write(portable: PortableGame, labels: Labels, ending: Ending | null): string {
  const { start, komi, anti, plies } = portable;
  const usual = usualStart(sizeOf(start) ?? 0);
  const isUsual = typeof usual !== 'string' && usual.cells === start.cells;
  const random = isUsual ? '' : `r${squaresIn(start) - start.count(EMPTY)}`;
  // On GGS each side bids a first move and a komi, and readers check that `KM` is the mean of the bids.
  const points = komi === 0 ? '' : String(favouringWhite(komi, anti));
  const bid = points && `${plies[0]?.move ?? PASS}/${points}`;
  const metadata = {
    GM: 'Othello',
    PC: labels.site,
    DT: labels.playedOn.replaceAll('-', '.'),
    PB: labels.black,
    PW: labels.white,
    RB: labels.blackRating,
    RW: labels.whiteRating,
    TY: `${sizeOf(start) ?? ''}${komi === 0 ? '' : 'k'}${random}${anti ? 'a' : ''}`,
    KB: bid,
    KW: bid,
    KM: points,
    RE: makeGgfResult(ending, squaresIn(start)),
    BO: makeBoard(portable),
  };
  const comments = makeComments({ Variant: labels.opening, ...resultComments(ending), UnicodeEscapes: labels.escapes });
  const moves = plies.map(({ seat, move }) => `${seat === 'black' ? 'B' : 'W'}[${move}]`);
  return `(;${makeProperties(metadata, escape)}${comments}${moves.join('')};)\n`;
}

const objection = ({ start }: PortableGame): string | null =>
  sizeOf(start) === null ? 'a board that is neither a whole square nor the octagon' : null;

/** The Generic Game Format of the GGS server. */
export const ggf = propertyFormat(
  'ggf',
  parse,
  notationWriter({
    title: 'GGF',
    purpose: 'The start and the moves, for engines and NBoard.',
    extension: 'ggf',
    mediaType: 'text/plain',
    hasTournament: false,
    reasons: ['resigned', 'timeout', 'agreed'],
    resultLosses: (ending) => (isWinWithoutMargin(ending) ? ['the winner, except in a comment (it has no score)'] : []),
    objection,
    write,
  }),
);
