import { closingIn } from './move-list';

/** What a line of text says of a game, as it is written. */
export type Facts = Partial<Record<'black' | 'white' | 'date' | 'result', string>>;

const MAX_LENGTH = 300;
const BLACK = 'black|schwarz|noirs?|negras|nero|zwart|[黒黑]番?|흑';
const WHITE = 'white|wei(?:ss|ß)|blancs?|blancas|bianco|wit|白番?|백';
const KEYS = {
  black: `(?:${BLACK})(?: player)?`,
  white: `(?:${WHITE})(?: player)?`,
  date: 'date|day|played(?: on)?|datum|fecha|data|日付|日時|対局日時?|日期|날짜',
  result: 'result|(?:final )?score|winner|ergebnis|r[eé]sultat|resultado|結果|结果|결과',
} as const;
const KEY = new RegExp(
  String.raw`(?:^|[\s,;|/]+)(?:${Object.entries(KEYS)
    .map(([key, words]) => `(?<${key}>${words})`)
    .join('|')}) ?[:=] ?`,
  'giu',
);

const SIDE = String.raw`\((?:[bw]|${BLACK}|${WHITE})\)`;
const NAME = String.raw`[^()]{1,80}?`;
const BETWEEN = String.raw` ?(?:(\d{1,3}) ?[-:] ?(\d{1,3})|vs?\.?|-) ?`;
/** Such as `Mira (B) 27:37 (W) Osk`, or `Mira (Black) vs Osk (White)`. */
const PAIRING = new RegExp(`^(${NAME}) ?(${SIDE})${BETWEEN}(?:(${SIDE}) ?(${NAME})|(${NAME}) ?(${SIDE}))$`, 'iu');
/** Such as `Black 27 - 37 White`, or `White: 37, Black: 27`. */
const COUNTS = new RegExp(
  String.raw`^(${BLACK}|${WHITE}):? ?(\d{1,3})[\s,:-]+(?:(\d{1,3}) ?(${BLACK}|${WHITE})|(${BLACK}|${WHITE}):? ?(\d{1,3}))$`,
  'iu',
);
const VERDICT = /^(black|white) (wins|won|resigns|resigned)(?: (?:by|on) (resignation|time))?[.!]?$/i;

const isBlack = (side = ''): boolean => new RegExp(`^\\(?(?:b|${BLACK})\\)?$`, 'iu').test(side);

function pairingIn(text: string): Facts | null {
  const [, one, side, ones, others, ...second] = PAIRING.exec(text) ?? [];
  const [otherSide, other] = [second[0] ?? second[3], second[1] ?? second[2]];
  if (one === undefined || isBlack(side) === isBlack(otherSide)) return null;
  const [black, white] = isBlack(side) ? [one, other] : [other, one];
  const score = isBlack(side) ? [ones, others] : [others, ones];
  return { black, white, ...(ones !== undefined && { result: score.join('-') }) };
}

/** A result in words or figures, as `parseResult` takes it. */
export function resultIn(text: string): string | null {
  if (text.length > MAX_LENGTH) return null;
  const [, side, verb = '', how = ''] = VERDICT.exec(text) ?? [];
  if (side !== undefined) {
    const resigns = /^r/i.test(verb);
    return `${isBlack(side) === resigns ? 'W' : 'B'}+${resigns ? 'R' : how.charAt(0).toUpperCase()}`;
  }
  const [, first, ones, ...second] = COUNTS.exec(text) ?? [];
  const [others, otherSide] = [second[0] ?? second[3], second[1] ?? second[2]];
  if (first !== undefined && isBlack(first) !== isBlack(otherSide))
    return (isBlack(first) ? [ones, others] : [others, ones]).join('-');
  return /^draw$/i.test(text) ? text : closingIn(` ${text}`);
}

/** Each fact that follows its key, as in `Black: Mira, White: Osk`. */
function keyedIn(text: string): Facts | null {
  const keys = [...text.matchAll(KEY)];
  if (keys[0]?.index !== 0) return null;
  const facts: Facts = {};
  for (const [at, { 0: key, index, groups = {} }] of keys.entries()) {
    const value = text.slice(index + key.length, keys[at + 1]?.index).trim();
    if (groups.date) facts.date = value.replace(/[年月]/g, '-');
    else if (groups.result) facts.result = resultIn(value) ?? value;
    // A rating or a count of discs is no part of a name.
    else if (/\p{L}/u.test(value)) facts[groups.black ? 'black' : 'white'] = value.replace(/ ?\(\d+\)$/, '');
  }
  return facts;
}

/** Names count only beside a colour, and a date only after a word for it. */
export function factsIn(text: string): Facts | null {
  if (text === '' || text.length > MAX_LENGTH) return null;
  const result = resultIn(text);
  return result === null ? (pairingIn(text) ?? keyedIn(text)) : { result };
}
