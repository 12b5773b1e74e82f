/** The words for each side, as patterns, in the languages that move lists and tables are read in. */
export const COLOURS = {
  black: 'black|noire?s?|schwarz(?:er)?|ner[oi]|negr[oa]s?|pret[oa]s?|zwart|[黒黑]番?|흑|[●⚫]',
  white: 'white|blanc(?:he|o|a)?s?|wei(?:ss|ß)(?:er)?|bianco|bianchi|branc[oa]s?|wit|白番?|백|[○⚪]',
} as const;

const BLACK = new RegExp(`^(?:[bx]|${COLOURS.black})$`, 'iu');

/** Of a word or letter that is known to name a side. */
export const isBlack = (word = ''): boolean => BLACK.test(word);
