import type { Entry, Format, MovesRecord } from '@outflank/records';
import { quote } from '@outflank/rules';
import { leaderBy } from './recorded-result';
import { opposite, recordRules, settingsOf, STANDARD_SETTINGS } from './settings';
import { finalBoard } from './stops-early';
import { PLAY_STRATEGY, variantInEvent } from './variant-name';

const ANTI_EVENT = /\b(?:anti|mis[eè]re|reverse)[\s-]?(?:othello|reversi|flipello)/i;
const XOT_EVENT = /(?<!\b(?:non?|not|without)[\s-])\bxot\b/i;

interface Reading {
  readonly record: MovesRecord;
  readonly warning?: string;
}

/** Whether the game is played out, and its record gives the win to the side with fewer discs. */
function namesTrailer({ rules, moves, result }: MovesRecord): boolean {
  const settings = settingsOf(rules);
  if (result?.reason !== 'recorded' || settings.anti || settings.komi !== 0) return false;
  const leader = leaderBy(finalBoard(settings, moves)?.squareScore ?? 0);
  return leader !== null && result.winner === opposite(leader);
}

/**
 * A reversed winner alone is more often a slip, or a result with White first, than a game of anti. So anti also needs
 * an event that speaks of it, or a server that offers it and does not say which variant this was.
 */
function suggestsAnti({ site, tournament }: MovesRecord): boolean {
  return ANTI_EVENT.test(tournament ?? '') || (site === PLAY_STRATEGY && !variantInEvent(tournament ?? '', site));
}

/** A winner that nothing here explains is refused when the game is played. */
function explainWinner(record: MovesRecord): Reading {
  const { result } = record;
  if (!result || !suggestsAnti(record) || !namesTrailer(record)) return { record };
  const { rules } = recordRules({ ...settingsOf(record.rules), anti: true });
  return {
    record: { ...record, rules, result: { ...result, score: null, agreesWith: undefined } },
    warning: `The result ${quote(result.text)} gives the win to the side with fewer discs, so the game is read as anti.`,
  };
}

/** WTHOR marks these games only in the tournament's name, as in `Oslo (XOT)`. */
function settleOpening(record: MovesRecord): MovesRecord {
  if (!record.opening && !XOT_EVENT.test(record.tournament ?? '')) return record;
  const { start, first } = settingsOf(record.rules);
  const isUsual = start.cells === STANDARD_SETTINGS.start.cells && first === STANDARD_SETTINGS.first;
  return { ...record, opening: isUsual ? 'xot' : undefined };
}

/** Adds what a game's result and event imply. It is done on reading, since the rules are part of an import's key. */
export const withImpliedRules = (format: Format): Format => ({
  ...format,
  *read(file): Iterable<Entry> {
    for (const entry of format.read(file)) {
      if (entry.kind !== 'game' || entry.record.kind !== 'moves') {
        yield entry;
        continue;
      }
      const { record, warning } = explainWinner(settleOpening(entry.record));
      yield record === entry.record ? entry : { ...entry, record };
      if (warning) yield { kind: 'warning', game: entry.game, line: entry.line, message: warning };
    }
  },
});
