import { printable } from './printable';

// The ranges that Unicode keeps for right-to-left scripts. A regular expression cannot ask for Bidi_Class.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Printable text that cannot reorder what is around it on a page. Unlike `<bdi>`, it works in titles and charts. */
export function isolated(text: string): string {
  const shown = printable(text);
  return RIGHT_TO_LEFT.test(shown) ? `\u2068${shown}\u2069` : shown;
}
