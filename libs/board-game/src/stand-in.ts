import { defineGameType, quote, type GameType } from '@outflank/rules';
import { replayMembers } from './replay';
import { sharedSlots } from './slots';
import type { BoardGame } from './shape';

const NO_CLAUSES = { preconditions: [], postconditions: [] };

/** Reads, replays and draws the stored games of a `boardGame` whose plugin is not loaded. It can decide nothing. */
export function standInGameType(id: string, version: number): GameType {
  const notLoaded = (): never => {
    throw new Error(`The game type ${quote(id)} is not loaded. Add its plugin to OUTFLANK_PLUGINS.`);
  };
  return defineGameType<BoardGame>({
    ...replayMembers,
    id,
    version,
    title: id,
    modules: [],
    variants: [],
    slots: sharedSlots({ seats: [] }),
    contracts: { Start: NO_CLAUSES, Play: NO_CLAUSES, Action: NO_CLAUSES, Pass: NO_CLAUSES, End: NO_CLAUSES },
    seats: notLoaded,
    start: notLoaded,
    play: notLoaded,
    pass: notLoaded,
    legalMoves: notLoaded,
    canPass: notLoaded,
    interimScore: notLoaded,
    moveSyntax: notLoaded,
    picksOf: notLoaded,
    candidateMoves: notLoaded,
  });
}
