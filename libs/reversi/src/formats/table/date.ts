import { quote } from '@outflank/rules';
import { plainForm } from '../move-list';
import { parsePlayedOn } from '../played-on';
import { keyOf } from './headers';

const MONTHS = [
  /^(?:jan|ene|gen)/,
  /^fe[bv]/,
  /^(?:mar(?:ch|s|z|zo)?|maerz|maart|mrt|mrz)$/,
  /^a[pvb]r/,
  /^(?:ma[yig]|mei)/,
  /^(?:jun|juin|giu(?:gno)?$)/,
  /^(?:jul|juil|lug)/,
  /^(?:aug|aou|ago)/,
  /^se[pt]/,
  /^o[ckt]t/,
  /^nov/,
  /^(?:de[cz]|dic)/,
];

/** Spreadsheets count days from the end of 1899. This is 1 January 1970. */
const EPOCH_DAY = 25_569;

/** As spreadsheets read a year of two digits, but with the turn at 1970, before which Othello was not played. */
const fullYear = (year: string): string => (year.length > 2 ? year : `${Number(year) < 70 ? 20 : 19}${year}`);

/** Rewrites a spreadsheet's date in a form that `parsePlayedOn` reads. */
function usualForm(written: string): string {
  const text = written.replace(/^(\d+)\.0$/, '$1');
  const days = /^\d{5}(?:[.,]\d+)?$/.test(text) ? parseInt(text, 10) - EPOCH_DAY : -1;
  // Noon, since a time in seconds needs nine digits.
  if (days >= 1158 && days < 47_482) return String(days * 86_400 + 43_200);
  if (/^\d{12,13}$/.test(text) && !/^(?:19|20)\d{10}$/.test(text)) return text.slice(0, -3);

  // The last such word, because a Tuesday may be `mar`.
  const month = (text.match(/\p{L}{3,}/gu) ?? [])
    .map((word) => MONTHS.findIndex((name) => name.test(keyOf(word))) + 1)
    .findLast((each) => each > 0);
  const [one, other, ...rest] =
    text.replace(/\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:GMT)?[+-]\d\d:?\d\d)?/, '').match(/\d+/g) ?? [];
  if (month && one && other && rest.length === 0)
    return one.length === 4 ? `${one}-${month}-${other}` : `${fullYear(other)}-${month}-${one}`;
  return text
    .replace(/^(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日/, '$1-$2-$3 ')
    .replace(/^\p{L}+\.?,? (?=\d+[-./]\d+[-./]\d)/u, '')
    .replace(/^(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/, (_, a: string, by: string, b: string, year: string) =>
      [a, b, fullYear(year)].join(by),
    );
}

/** Such as `24/01/30`, where either end may be the year. */
const EITHER_END = /(?<![\d./-])([0-2]\d|3[01])([-./]) ?(?:0[1-9]|1[0-2])\2 ?(?!\1|00)(?:[0-2]\d|3[01])(?!\d)/;

/** Also reads day numbers, years of two digits, and months' names in the languages of the headers. */
export function parseTableDate(written: string): ReturnType<typeof parsePlayedOn> {
  const text = plainForm(written.slice(0, 100));
  if (!EITHER_END.test(text)) return parsePlayedOn(usualForm(text));
  const warning = `The date ${quote(text)} could have its year first or last, so it is left out. Write it as 2025-01-30.`;
  return { playedOn: null, warnings: [warning] };
}
