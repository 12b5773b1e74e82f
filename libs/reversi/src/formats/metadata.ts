import type { Entry, GameMetadata, MovesRecord } from '@outflank/records';
import type { Side } from './settings';

/** One game's record and its warnings. A string says why the game cannot be read. */
export type ParsedGame = { readonly record: MovesRecord; readonly warnings: readonly string[] } | string;

export function* entriesOf(parsed: ParsedGame, format: string, place: { game: number; line: number }): Iterable<Entry> {
  if (typeof parsed === 'string') {
    yield { kind: 'fault', ...place, ply: null, message: parsed };
    return;
  }
  yield { kind: 'game', ...place, format, record: parsed.record };
  for (const message of parsed.warnings) yield { kind: 'warning', ...place, message };
}

/** Null for anything but a plain number, which may have a decimal comma. */
export function parseNumber(written = ''): number | null {
  const text = written.trim();
  const number = /^[+-]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
  return Number.isFinite(number) ? number + 0 : null;
}

/** A rank such as `3d` is no rating. */
export function parseRatings(written: Readonly<Record<Side, string | undefined>>): GameMetadata['ratings'] {
  const [black, white] = [written.black, written.white].map((text) => parseNumber(text?.replace(/,(?=\d{3}\b)/, '')));
  return { ...(typeof black === 'number' && { black }), ...(typeof white === 'number' && { white }) };
}

const LEADING_URL = /^(?:https?:\/\/([^/?#\s]+)|([\w.-]{1,200}\.[a-z]{2,20})[/?#])/i;
/** With no scheme, only a host in lower case counts, so that `St.Louis/USA` is left alone. */
const LATER_URL =
  /\b(?:[Hh][Tt][Tt][Pp][Ss]?:\/\/([^/?#\s)>,]+)|(?<![.-])([a-z\d.-]{1,200}\.[a-z]{2,20})(?=[/?#]))[^\s)>,]*/g;

/** A player's id depends on the site, so a game's URL is reduced to its host. A label that repeats the host goes too. */
export function parseSite(written = ''): string {
  const text = written.trim();
  const [, leadingHost, leadingBare] = LEADING_URL.exec(text) ?? [];
  const leading = leadingHost ?? leadingBare;
  if (leading) return leading.toLowerCase();
  const hostIn = (host?: string, bare?: string): string => (host ?? bare ?? '').toLowerCase();
  const [url] = text.matchAll(LATER_URL);
  if (!url) return text;
  const host = hostIn(url[1], url[2]);
  const label = text
    .replace(LATER_URL, '')
    .replace(/[^\p{L}\p{N}.]/gu, '')
    .toLowerCase();
  if (label === '' || `.${host}.`.includes(`.${label}.`)) return host;
  return text.replace(LATER_URL, (_, each?: string, bare?: string) => hostIn(each, bare));
}

/** Words in lines of under 80 characters. */
export function wrapped(words: readonly string[], between: string): string {
  const lines: string[] = [];
  for (const word of words) {
    const open = lines.at(-1);
    if (open !== undefined && open.length + between.length + word.length < 80)
      lines.splice(-1, 1, open + between + word);
    else lines.push(word);
  }
  return lines.join('\n');
}
