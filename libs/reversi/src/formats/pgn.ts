import { findMark, linesOf, type Entry, type Format, type GameFile, type RecordedResult } from '@outflank/records';
import { quote } from '@outflank/rules';
import { parseLabel } from './labels';
import { entriesOf, parseRatings, parseSite, type ParsedGame } from './metadata';
import { detectTruncation, type Neighbours } from './pgn-truncation';
import { PgnParser, type RawGame } from './pgn-parser';
import { pgnWriter } from './pgn-writer';
import { parsePlayedOn } from './played-on';
import { byScore, byWinner, leaderBy } from './recorded-result';
import { recordRules } from './settings';

const FIRST_TAG = /^[^\S\n]*\[ *\w+[^\S\n]*["“”]/m;
const NO_RESULT = /^(?:[*?-]*|0-0)$/;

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
  const tag = (name: string): string => parseLabel(tags.get(name)?.trim() ?? '', tags.get('unicodeescapes'));
  if (tag('fen') !== '') return 'The game starts from a `FEN` position, which is not read. GGF and SGF can hold one.';
  if (/anti/i.test(tag('variant'))) return 'The game is of an anti variant, which is not read. GGF can hold one.';
  const truncation = detectTruncation(raw, neighbours);
  if (truncation?.sure) return truncation.message;

  const { playedOn, warnings } = parsePlayedOn(/\d/.test(tag('date')) ? tag('date') : tag('utcdate') || tag('date'));
  if (truncation) warnings.push(truncation.message);
  const reason = reasonIn(tag('termination'));
  const [tagged, repeated] = [parseResult(tag('result'), reason), parseResult(closing ?? '', reason)];
  if (!tagged && !NO_RESULT.test(tag('result')))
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
    site: parseSite(tag('site')),
    tournament: tag('event'),
    playedOn,
    result: tagged ?? repeated,
  };
  return { record: { ...recordRules(), ...metadata, moves }, warnings };
}

function reasonIn(termination: string): RecordedResult['reason'] {
  if (/\bresign/i.test(termination)) return 'resigned';
  if (/\btime(?:out)?\b/i.test(termination)) return 'timeout';
  return /\bagree/i.test(termination) ? 'agreed' : 'recorded';
}

/** Black comes first. Points that add up to one are a winner, and not discs. */
function parseResult(text: string, reason: RecordedResult['reason']): RecordedResult | null {
  const points = text.replace(/1\/2|½/g, '0.5');
  const [black, white] = (/^(\d{1,3}(?:\.5)?) ?[-–:] ?(\d{1,3}(?:\.5)?)$/.exec(points) ?? []).slice(1).map(Number);
  if (black === undefined || white === undefined || black + white === 0) return null;
  if (black + white === 1) return byWinner(text, leaderBy(black - white), reason);
  return { ...byScore(text, { black, white }), reason };
}

/** Portable Game Notation, as Reversi's sites and converters have borrowed it. */
export const pgn: Format = {
  id: 'pgn',
  find: ({ text }) => findMark(text, FIRST_TAG),
  read,
  writer: pgnWriter,
};
