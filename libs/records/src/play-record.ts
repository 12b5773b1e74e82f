import { Refused, RulesUnavailable } from '@outflank/rules';
import { playEvents } from './play-events';
import { playMoves } from './play-moves';
import type { PlayedGame } from './played-game';
import type { GameRecord } from './record';
import { Unplayable, type PlayContext } from './game-builder';

export type PlayRecordResult =
  | { readonly ok: true; readonly played: PlayedGame; readonly warning: string | null }
  | { readonly ok: false; readonly ply: number | null; readonly message: string };

/** Plays a record through the rules, into the commands and events of an imported game. */
export function playRecord(record: GameRecord, context: PlayContext): PlayRecordResult {
  try {
    const { builder, warning } = record.kind === 'moves' ? playMoves(record, context) : playEvents(record, context);
    const { rules, commands, game } = builder;
    const { players, playedOn } = record;
    return { ok: true, played: { rules: rules.resolved, commands, game, players, playedOn }, warning };
  } catch (error) {
    if (error instanceof Unplayable) return { ok: false, ply: error.ply, message: error.message };
    if (error instanceof RulesUnavailable)
      return { ok: false, ply: null, message: error.detail.replace('Tell the admin', 'Add it to OUTFLANK_PLUGINS') };
    if (error instanceof Refused) return { ok: false, ply: null, message: error.detail };
    throw error;
  }
}
