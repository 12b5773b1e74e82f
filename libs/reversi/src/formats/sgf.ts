import { PASS, quote } from '@outflank/rules';
import { HOLE } from '../board/cell';
import { isInside, type Size } from '../board/square';
import { parseNumber, parseRatings, parseSite, wrapped, type ParsedGame } from './metadata';
import { parsePlayedOn } from './played-on';
import { makeProperties, propertyFormat } from './property-format';
import { valueIn, type Property } from './property-lists';
import type { Ending } from './recorded-result';
import type { PortableGame } from './portable-game';
import { isSetUp, makeStart, parsePoint } from './sgf-board';
import { parseVariant, showsOctagon } from './sgf-variant';
import { notationWriter, type Labels } from './notation-writer';
import { OCTAGON_START, recordRules, type Side } from './settings';
import { isNoResult, parseResultOrColour } from './written-result';

const sideOf = (text: string): Side => (/^[w2]/i.test(text) ? 'white' : 'black');
const letterOf = (side: string): string => (side === 'black' ? 'B' : 'W');

function parse(properties: readonly Property[]): ParsedGame {
  const value = (key: string): string | undefined => valueIn(properties, key);
  const game = value('GM');
  if (game !== '2') return `Reversi is \`GM[2]\`, but this game has ${game ? quote(`GM[${game}]`) : 'no `GM`'}.`;
  const site = parseSite(value('PC'));
  const variant = parseVariant(properties, site);
  if (typeof variant === 'string') return variant;
  const writtenKomi = value('KM') ?? '';
  const komi = writtenKomi === '' ? 0 : parseNumber(writtenKomi);
  if (komi === null) return `The komi ${quote(writtenKomi)} is not a number.`;

  const [moves, movers]: [string[], Side[]] = [[], []];
  let first: Side | undefined;
  for (const property of properties) {
    const { key, value: written } = property;
    if (isSetUp(property) && moves.length > 0) return `${key} changes the board after move ${moves.length}.`;
    if (key === 'PL' && moves.length === 0) first = sideOf(written.trim());
    if (key !== 'B' && key !== 'W') continue;
    const move = parseMove(written, variant.start);
    if (move === null) return `Move ${moves.length + 1}, ${quote(written)}, is no square and no pass.`;
    moves.push(move);
    movers.push(sideOf(key));
  }

  const { anti, opening, isBoardGiven } = variant;
  const isOctagon = !isBoardGiven && showsOctagon(variant.start, moves);
  const start = isOctagon ? OCTAGON_START : variant.start;
  const settings = { start, first: first ?? movers[0] ?? 'black', komi, anti };
  const { playedOn, warnings } = parsePlayedOn(value('DT'));
  if (isOctagon)
    warnings.push('The moves play out the octagon, and never enter its corners, so the game is read as one.');
  const text = value('RE') ?? '';
  const result = parseResultOrColour(text, settings);
  if (!result && !isNoResult(text)) warnings.push(`The result ${quote(text)} cannot be read, and is left out.`);
  const players = { black: value('PB') ?? '', white: value('PW') ?? '' };
  const ratings = parseRatings({ black: value('BR'), white: value('WR') });
  const metadata = {
    players,
    ratings,
    site,
    tournament: value('EV') ?? null,
    playedOn,
    result,
    ...(opening && { opening }),
  };
  return { record: { ...recordRules(settings), ...metadata, moves, movers }, warnings };
}

/** On a board that is large enough, `pa` and `tt` are squares. */
function parseMove(text: string, size: Size): string | null {
  const square = parsePoint(text);
  if (square && isInside(size, square)) return square.name;
  return /^(?:|pa|ps|tt|pass|--)$/i.test(text.trim()) ? PASS : (square?.name ?? null);
}

// Only `]` and `\` must be escaped. With `[` too, no name can look like the start of a game.
const escape = (text: string): string => text.replace(/[[\]\\]/g, '\\$&');

function write({ start, first, komi, plies }: PortableGame, labels: Labels, ending: Ending | null): string {
  const metadata = {
    PL: letterOf(first),
    KM: komi === 0 ? '' : String(komi),
    EV: labels.tournament,
    RO: labels.round,
    PC: labels.site,
    DT: labels.playedOn,
    PB: labels.black,
    PW: labels.white,
    BR: labels.blackRating,
    WR: labels.whiteRating,
    ON: labels.opening,
    UE: labels.escapes,
    RE: ending ? makeResult(ending) : '',
  };
  // Edax reads only squares such as `d3`, and neither it nor Quarry reads a pass.
  const moves = plies.filter(({ move }) => move !== PASS).map(({ seat, move }) => `;${letterOf(seat)}[${move}]`);
  const root = `(;GM[2]FF[4]CA[UTF-8]${makeStart(start)}\n${makeProperties(metadata, escape)}`;
  return `${root}\n${wrapped([...moves, ')'], '')}\n`;
}

const REASON_LETTERS: Partial<Record<Ending['reason'], string>> = { resigned: 'R', timeout: 'T', claimed: 'F' };

function makeResult({ winner, reason, margin }: Ending): string {
  if (winner === null) return '0';
  const points = margin === null ? '' : Number(Math.abs(margin).toFixed(6));
  return `${letterOf(winner)}+${REASON_LETTERS[reason] ?? points}`;
}

const objection = ({ start, anti }: PortableGame): string | null =>
  anti ? 'the rule `anti`' : start.count(HOLE) > 0 ? 'a board with holes' : null;

/** The Smart Game Format. */
export const sgf = propertyFormat(
  'sgf',
  parse,
  notationWriter({
    title: 'SGF',
    purpose: 'The start and the moves, for Edax, and editors such as Quarry.',
    extension: 'sgf',
    mediaType: 'application/x-go-sgf',
    hasTournament: true,
    reasons: Object.keys(REASON_LETTERS),
    objection,
    write,
  }),
);
