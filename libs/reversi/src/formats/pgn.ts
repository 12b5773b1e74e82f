import { findMark, linesOf, type Entry, type Format, type GameFile, type RecordedResult } from '@outflank/records';
import { quote } from '@outflank/rules';
import { parseLabel } from './labels';
import { entriesOf, parseRatings, parseSite, type ParsedGame } from './metadata';
import { detectTruncation, type Neighbours } from './pgn-truncation';
import { PgnParser, type RawGame } from './pgn-parser';
import { pgnWriter } from './pgn-writer';
import { parsePlayedOn } from './played-on';
import { recordRules, STANDARD_SETTINGS, type GameSettings } from './settings';
import { parseVariantName, variantInEvent, type NamedVariant } from './variant-name';
import { isNoResult, parseResultOrColour, reasonIn } from './written-result';

const FIRST_TAG = /^[^\S\n]*\[ *\w+[^\S\n]*["“”]/m;
/** With two values for one of these, it is not known whose game it is, or how it went. */
const DECISIVE_TAGS = ['Black', 'White', 'Result', 'Variant'];

function* read(file: GameFile): Iterable<Entry> {
  const parser = new PgnParser();
  let [game, followsClosed] = [0, false];
  function* entriesFor(raw: RawGame, isLast: boolean): Iterable<Entry> {
    const parsed = raw.fault?.message ?? parse(raw, { isLast, followsClosed });
    followsClosed = raw.closing !== null;
    yield* entriesOf(parsed, pgn.id, { game: ++game, line: raw.fault?.line ?? raw.line });
  }
  try {
    for (const line of linesOf(file)) for (const raw of parser.addLine(line)) yield* entriesFor(raw, false);
  } catch (error) {
    // The rest cannot be read, but a game that was closed before it is whole.
    const open = parser.end();
    if (open?.closing) yield* entriesFor(open, false);
    throw error;
  }
  const last = parser.end();
  if (last) yield* entriesFor(last, true);
}

function parse(raw: RawGame, neighbours: Neighbours): ParsedGame {
  const { tags, moves, closing } = raw;
  const tag = (name: string): string => parseLabel(tags.get(name), tags.get('unicodeescapes'));
  if (tag('fen') !== '') return 'The game starts from a `FEN` position, which is not read. GGF and SGF can hold one.';
  const doubled = DECISIVE_TAGS.find((name) => tags.all(name.toLowerCase()).length > 1);
  if (doubled) return `${twoValues(raw, doubled)} Remove the wrong one.`;
  const site = parseSite(tag('site'));
  const variant = variantOf(tag('variant'), tag('event'), site, moves[0]);
  if (typeof variant === 'string') return variant;
  const settings = { ...STANDARD_SETTINGS, ...variant.settings };
  const truncation = detectTruncation(raw, settings, neighbours);
  if (truncation?.sure) return truncation.message;

  const { playedOn, warnings } = dateOf(raw);
  for (const name of ['Event', 'Site'])
    if (tags.all(name.toLowerCase()).length > 1) warnings.push(`${twoValues(raw, name)} The first is kept.`);
  if (truncation) warnings.push(truncation.message);
  const reason = reasonIn(tag('termination'));
  const [tagged, repeated] = [tag('result'), closing ?? ''].map((text) => resultOf(text, settings, reason));
  if (!tagged && !isNoResult(tag('result')))
    warnings.push(`The result ${quote(tag('result'))} cannot be read, and is left out.`);
  if (tagged && repeated && tagged.winner !== repeated.winner)
    warnings.push(
      `The Result tag says ${quote(tagged.text)}, but the moves end with ${quote(closing)}. The tag is kept.`,
    );

  const metadata = {
    players: { black: tag('black'), white: tag('white') },
    ratings: parseRatings({
      black: tag('blackelo') || tag('blackrating'),
      white: tag('whiteelo') || tag('whiterating'),
    }),
    site,
    tournament: tag('event'),
    playedOn,
    result: tagged ?? repeated ?? null,
    ...(variant.opening && { opening: variant.opening }),
  };
  return { record: { ...recordRules(variant.settings), ...metadata, moves }, warnings };
}

const twoValues = ({ tags }: RawGame, name: string): string =>
  `The game has two ${name} tags, ${tags
    .all(name.toLowerCase())
    .map((value) => quote(value))
    .join(' and ')}.`;

/** A board in an event's name, as in `Grand Othello`, may be only a boast, so the first move must fit it. */
function variantOf(name: string, event: string, site: string, firstMove = ''): NamedVariant | string {
  if (name !== '') return parseVariantName(name);
  const variant = variantInEvent(event, site) ?? { settings: {} };
  if (typeof variant === 'string') return variant;
  const { start, ...rest } = variant.settings;
  return start?.moves('black').some((square) => square.name === firstMove) ? variant : { ...variant, settings: rest };
}

/** Edax writes what it knows of the date, and then the same with zeros for the rest. */
function dateOf(raw: RawGame): ReturnType<typeof parsePlayedOn> {
  const { tags } = raw;
  if (!/\d/.test(tags.get('date'))) return parsePlayedOn(tags.get('utcdate') || tags.get('date'));
  const [first = parsePlayedOn(), second] = tags.all('date').map((text) => parsePlayedOn(text));
  if (!second?.playedOn || first.playedOn?.startsWith(second.playedOn)) return first;
  if (second.playedOn.startsWith(first.playedOn ?? '')) return second;
  return { ...first, warnings: [`${twoValues(raw, 'Date')} The first is kept.`] };
}

/** A lone `0` is a draw only in SGF. */
function resultOf(text: string, settings: GameSettings, reason: RecordedResult['reason']): RecordedResult | null {
  const result = text === '0' ? null : parseResultOrColour(text, settings);
  return result && reason !== 'recorded' ? { ...result, reason } : result;
}

/** Portable Game Notation, as Reversi's sites and converters have borrowed it. */
export const pgn: Format = {
  id: 'pgn',
  find: ({ text }) => findMark(text, FIRST_TAG),
  read,
  writer: pgnWriter,
};
