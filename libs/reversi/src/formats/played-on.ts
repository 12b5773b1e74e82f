import { quote, z } from '@outflank/rules';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const isoDate = z.iso.date();

// eslint-disable-next-line no-restricted-globals -- This converts a time that was given, and never reads one.
const dayOfEpoch = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(0, 10);

/** Each way to read the text as a year, a month and a day. */
function dateCandidates(text: string): (string | number | undefined)[][] {
  const yearFirst = /^(\d{4})[-./ ](\d\d?)[-./ ](\d\d?)(?!\d)/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return [yearFirst.slice(1)];
  const [, one, other, yearLast] = /^(\d\d?)[-./](\d\d?)[-./](\d{4})(?!\d)/.exec(text) ?? [];
  if (yearLast)
    return [
      [yearLast, one, other],
      [yearLast, other, one],
    ];
  // Mardi, martes and martedì are not March.
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}(?!di|te[sd])`, 'i').test(text)) + 1;
  return [[/\b\d{4}\b/.exec(text)?.[0], month, /(?<![\d:])\d\d?(?![\d:])/.exec(text)?.[0]]];
}

/** The day as it is written, in whatever time zone, or else the year. Warns if part of the date is dropped. */
export function parsePlayedOn(written = ''): { playedOn: string | null; warnings: string[] } {
  const text = written.trim().slice(0, 100);
  if (/^\d{9,10}$/.test(text)) return { playedOn: dayOfEpoch(Number(text)), warnings: [] };
  const days = dateCandidates(text).map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'));
  const [day, rival] = new Set(days.filter((each) => !each.startsWith('0') && isoDate.safeParse(each).success));
  if (day && !rival) return { playedOn: day, warnings: [] };

  const year = /(?<!\d)[1-9]\d{3}(?!\d)/.exec(text)?.[0] ?? null;
  if (/^(?:[1-9]\d{3}(?:[-./]\d\d?)?)?[-./?0]*$/.test(text)) return { playedOn: year, warnings: [] };
  const cause = rival ? `could be ${day ?? ''} or ${rival}` : 'is no day that can be read';
  const kept = year ? 'only its year is kept' : 'it is left out';
  return { playedOn: year, warnings: [`The date ${quote(text)} ${cause}, so ${kept}. Write it as 2025-01-30.`] };
}
