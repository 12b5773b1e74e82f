import { COLOURS, isBlack } from '../colours';
import { closingIn } from '../move-list';

/** What a line of text says of a game, in the order written. A `score` named its colours, and now has Black first. */
export type Facts = Partial<Record<'black' | 'white' | 'date' | 'result' | 'score' | 'own', string>>;

const MAX_LENGTH = 300;
const { black: BLACK, white: WHITE } = COLOURS;
const KEYS = {
  black: `(?:${BLACK})(?: player)?`,
  white: `(?:${WHITE})(?: player)?`,
  /** The writer's colour, whose score may come first. */
  own: 'play(?:ing|ed) as|(?:my |your )?(?:colou?r|side)|you',
  date: 'date|day|played(?: on)?|datum|fecha|data|日付|日時|対局日時?|日期|날짜',
  result: 'result|(?:final )?score|winner|ergebnis|r[eé]sultat|resultado|結果|结果|결과',
} as const;
const KEY = new RegExp(
  String.raw`(?:^|[\s,;|/]+)(?:${Object.entries(KEYS)
    .map(([key, words]) => `(?<${key}>${words})`)
    .join('|')}) ?[:=] ?`,
  'giu',
);

const SIDE = String.raw`\(([bw]|${BLACK}|${WHITE})\)`;
const NAME = String.raw`[^()]{1,80}?`;
const BETWEEN = String.raw` ?(?:(\d{1,3}) ?[-:] ?(\d{1,3})|vs?\.?|-) ?`;
/** Such as `Mira (B) 27:37 (W) Osk`, or `Mira (Black) vs Osk (White)`. */
const PAIRING = new RegExp(`^(${NAME}) ?${SIDE}${BETWEEN}(?:${SIDE} ?(${NAME})|(${NAME}) ?${SIDE})$`, 'iu');
/** Such as `Black 27 - 37 White`, or `White: 37, Black: 27`. */
const COUNTS = new RegExp(
  String.raw`^(${BLACK}|${WHITE}):? ?(\d{1,3})[\s,:-]+(?:(\d{1,3}) ?(${BLACK}|${WHITE})|(${BLACK}|${WHITE}):? ?(\d{1,3}))$`,
  'iu',
);
const VERDICT =
  /^(black|white) (wins|won|resigns|resigned)(?: (?:by|on) (resignation|time)|,? (?:by )?\d+(?:[-:]\d+| dis[ck]s?)?)?[.!]?$/i;

const scoreOf = (side = '', ones = '', others = ''): string =>
  isBlack(side) ? `${ones}-${others}` : `${others}-${ones}`;

function pairingIn(text: string): Facts | null {
  const [, one, side, ones, others, ...second] = PAIRING.exec(text) ?? [];
  const [otherSide, other] = [second[0] ?? second[3], second[1] ?? second[2]];
  if (one === undefined || isBlack(side) === isBlack(otherSide)) return null;
  const names = isBlack(side) ? { black: one, white: other } : { white: one, black: other };
  return { ...names, ...(ones !== undefined && { score: scoreOf(side, ones, others) }) };
}

/** A result in words or figures, as `parseResult` takes it. */
function resultIn(text: string): Facts | null {
  const [, side, verb = '', how = ''] = VERDICT.exec(text) ?? [];
  if (side !== undefined) {
    const resigns = /^r/i.test(verb);
    return { result: `${isBlack(side) === resigns ? 'W' : 'B'}+${resigns ? 'R' : how.charAt(0).toUpperCase()}` };
  }
  const [, first, ones, ...second] = COUNTS.exec(text) ?? [];
  const [others, otherSide] = [second[0] ?? second[3], second[1] ?? second[2]];
  if (first !== undefined && isBlack(first) !== isBlack(otherSide)) return { score: scoreOf(first, ones, others) };
  const result = /^draw$/i.test(text) ? text : closingIn(` ${text}`);
  return result === null ? null : { result };
}

/** Each fact that follows its key, as in `Black: Mira, White: Osk`. */
function keyedIn(text: string): Facts | null {
  const all = [...text.matchAll(KEY)];
  if (all[0]?.index !== 0) return null;
  // The colours in `Score: Black: 34, White: 30` are part of the result.
  const keys = all[0].groups?.result && resultIn(text.slice(all[0][0].length)) ? [all[0]] : all;
  const facts: Facts = {};
  for (const [at, { 0: key, index, groups = {} }] of keys.entries()) {
    const value = text.slice(index + key.length, keys[at + 1]?.index).trim();
    if (groups.date) facts.date = value.replace(/[年月]/g, '-');
    else if (groups.own) facts.own = value;
    else if (groups.result) Object.assign(facts, resultIn(value) ?? { result: value });
    // A rating or a count of discs is no part of a name.
    else if (/\p{L}/u.test(value))
      facts[groups.black ? 'black' : 'white'] = value.replace(/(?: ?\(\d+\))?(?: vs?\.?| -)?$/, '');
  }
  return facts;
}

/** Names count only beside a colour, and a date only after a word for it. */
export function factsIn(text: string): Facts | null {
  if (text === '' || text.length > MAX_LENGTH) return null;
  return resultIn(text) ?? pairingIn(text) ?? keyedIn(text);
}
