import type { Side } from '../formats/settings';

const NAME = String.raw`(black|white|noirs?|blancs?|[xobw*黒白])`;
const LABEL = String.raw`(?:(?:(?:side |player )?to (?:move|play)|turn|side)\s?[:=]?\s?)`;
const VERB = String.raw`(?:\sto (?:move|play)|['’]s (?:turn|move)|\s(?:moves|plays)(?!\s?:)|番)`;
/** Neither `Black wins` nor `B. Jones` says who is to move. */
const NO_TITLE = String.raw`(?!\s(?:wins|won|los|resign)|\.\s?\p{L}{2})`;

/** A letter before a digit is a square, such as `b2`, and one before a square is the side. */
const LEADING = new RegExp(
  String.raw`^[\s;,:(]*${LABEL}?${NAME}${VERB}?${NO_TITLE}(?:(?![\p{L}\d])[.)]?|(?=[a-j]\d)|(?=p[as][a-j]\d))`,
  'iu',
);
const IN_TITLE = new RegExp(String.raw`(?<![\p{L}\d])${NAME}\sto (?:move|play)\b`, 'iu');

const sideNamed = (name: string): Side => (/^(?:white|blanc|[ow白])/i.test(name) ? 'white' : 'black');

/** The side that the text starts with, as in `X;`, `w` or `Black to move`, and the text after it. */
export function takeSide(text: string): { side: Side; rest: string } | null {
  const [taken, name] = LEADING.exec(text) ?? [];
  return taken === undefined || name === undefined ? null : { side: sideNamed(name), rest: text.slice(taken.length) };
}

/** As in `Problem 4: White to play and win`. */
export function sideInTitle(text: string): Side | null {
  const [, name] = IN_TITLE.exec(text) ?? [];
  return name === undefined ? null : sideNamed(name);
}
