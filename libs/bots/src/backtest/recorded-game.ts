import { findEvent, isCutShort, isEvent, PASS, placesOf, turnFieldsOf } from '@outflank/rules';
import type { GameEvent, GameType, Places, ResolvedRules, Result, Rules, Seat, Teams } from '@outflank/rules';

/** A game that has ended, with all its events. */
export interface LoggedGame {
  readonly id: string;
  readonly events: readonly GameEvent[];
  /** Those of its variant. They are needed only among three seats or more, whose places depend on them. */
  readonly rules?: ResolvedRules | null;
}

export interface RecordedPly {
  readonly ply: number;
  readonly seat: Seat;
  /** PASS whether the player or the server passed. */
  readonly move: string;
  /** Set if it drew on chance. */
  readonly seed: number | undefined;
}

/** A seat that resigned, ran out of time or stayed away, while the others played on. */
export interface Departure {
  readonly leaves: Seat;
}

/** What the players and chance did in a game, without anything that its rules made of that. */
export interface RecordedGame {
  readonly id: string;
  /** Set if the start drew on chance. */
  readonly startSeed: number | undefined;
  readonly steps: readonly (RecordedPly | Departure)[];
  readonly plies: number;
  readonly result: Result;
  readonly places: Places;
  readonly teams: Teams | undefined;
}

/** `rules` are the game's own, or null where they are not known. */
export function recordedGameOf({ id, events }: LoggedGame, gameType: GameType, rules: Rules | null): RecordedGame {
  const steps: (RecordedPly | Departure)[] = [];
  let [startSeed, plies] = [undefined as number | undefined, 0];
  const result = events.findLast((event) => isEvent(event, 'GameEnded'))?.data;
  const setup = findEvent(events, 'GameCreated')?.data;
  if (!setup || !result) throw new Error(`The events of ${id} are not those of a whole game.`);
  const out: Record<Seat, string> = {};
  const outAt: Record<Seat, number> = {};
  for (const event of events) {
    const { ply, seat, seed } = turnFieldsOf(event);
    if (ply !== undefined && seat !== undefined) {
      steps.push({ ply, seat, move: event.type === 'TurnPassed' ? PASS : gameType.moveOf(event), seed });
      plies = ply;
    } else if (isEvent(event, 'GameStarted')) {
      startSeed = seed;
    } else if (isEvent(event, 'SeatEliminated')) {
      out[event.data.seat] = event.data.reason;
      outAt[event.data.seat] = plies;
      const endsGame = event.data.next === null && isCutShort(result);
      if (isCutShort(event.data) && !endsGame) steps.push({ leaves: event.data.seat });
    }
  }
  const places = placesOf({ setup, result, out, outAt }, rules);
  return { id, startSeed, steps, plies, result, places, teams: setup.teams };
}
