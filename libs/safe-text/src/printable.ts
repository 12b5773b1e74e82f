// Unicode counts these as symbols, and has no property for them, but fonts draw nothing.
const BLANK_SYMBOLS = String.raw`\u2800\ufffc\u{1d159}`;
// The default ignorable characters include all that change the direction of text.
const HIDDEN = String.raw`\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}${BLANK_SYMBOLS}`;

/** Where a hidden character is part of the spelling. */
const SPELLING = [
  // Selectors and joiners, as in emoji, Han, Hebrew, Persian and the scripts of India.
  String.raw`(?<=[^\p{ASCII}\p{Z}${HIDDEN}])[\p{Variation_Selector}\u034f]?\p{Join_Control}{1,3}`,
  String.raw`(?<=[^\p{ASCII}\p{Z}${HIDDEN}])[\p{Variation_Selector}\u034f]`,
  // Keycaps, and the flags of regions such as Wales.
  String.raw`(?<=[#*\d])\ufe0f(?=\u20e3)`,
  String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{3,7}\u{e007f}`,
  // The gaps in scripts that have their own.
  String.raw`(?<=[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])\u200b`,
  String.raw`(?<=\p{sc=Mongolian})\u180e(?=\p{L})`,
  String.raw`(?<=[\u2801-\u28ff])\u2800`,
].join('|');

const ANY_HIDDEN = new RegExp(`(?=[${HIDDEN}])(?:(${SPELLING})|.)`, 'gsu');
// Far quicker to look for, and most rows of an export have none.
const NOT_PLAIN_ASCII = /[^ -~]/;
const VISIBLE = new RegExp(String.raw`[^\p{Z}\p{M}\p{Cf}${HIDDEN}]`, 'u');

/** Each UTF-16 unit as `\uXXXX`, which JSON reads back as the same text. */
export const escaped = (text: string): string =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const unescaped = (text: string): string =>
  text.replace(/\\u([\da-f]{4})/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)));

/** Escapes what a terminal would act on, what would reorder a line, and what cannot be seen. */
export const printable = (text: string): string =>
  NOT_PLAIN_ASCII.test(text)
    ? text.replace(ANY_HIDDEN, (found, spelling?: string) => spelling ?? escaped(found))
    : text;

/** The same for a file, whose tabs and line ends stay. */
export const printableLines = (text: string): string =>
  text.replace(/[^\t\n]+/g, (part, at: number) =>
    part.endsWith('\r') && text[at + part.length] === '\n' ? `${printable(part.slice(0, -1))}\r` : printable(part),
  );

/** The first character that `printable` would escape. */
export function firstHidden(text: string): string | null {
  return Array.from(text.matchAll(ANY_HIDDEN)).find(([, spelling]) => spelling === undefined)?.[0] ?? null;
}

/** False for text that is only spaces, hidden characters and marks with no letter to stand on. */
export const showsSomething = (text: string): boolean => VISIBLE.test(text);
