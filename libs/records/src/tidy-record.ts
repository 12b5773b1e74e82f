import { quote } from '@outflank/rules';
import { formatCount, LIMITS } from './limits';
import type { GameRecord } from './record';

const PLACEHOLDER = /^[?-]*$/;

/** One line of text that Postgres can store, or null for nothing but a placeholder. */
function tidyText(written: string | null): string | null {
  const text = (written ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cs}/gu, '\ufffd')
    .trim()
    .normalize();
  return PLACEHOLDER.test(text) ? null : text;
}

const isLonger = (text: string | null, most: number): boolean =>
  text !== null && text.length > most && Array.from(text).length > most;

/** Applies the same limits and normalization to records of every format. A string says what is past a limit. */
export function tidyRecord(record: GameRecord): GameRecord | string {
  const length = record.kind === 'moves' ? record.moves.length : record.commands.length;
  if (length > LIMITS.moves) return `A game has at most ${formatCount(LIMITS.moves)} moves.`;

  const players: Record<string, string> = {};
  for (const [seat, written] of Object.entries(record.players)) {
    const name = tidyText(written);
    if (isLonger(name, LIMITS.nameCharacters))
      return `The name ${quote(name)} is longer than ${LIMITS.nameCharacters} characters.`;
    if (name !== null) players[seat] = name;
  }
  const [site, tournament] = [tidyText(record.site), tidyText(record.tournament)];
  const result = record.result && { ...record.result, text: tidyText(record.result.text) ?? '' };
  const long = [site, tournament, result?.text ?? null].find((text) => isLonger(text, LIMITS.labelCharacters));
  if (long !== undefined) return `${quote(long)} is longer than ${LIMITS.labelCharacters} characters.`;
  return { ...record, players, site, tournament, result };
}
