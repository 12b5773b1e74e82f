import { Injectable } from '@nestjs/common';
import type { StoredEvent } from '@outflank/event-store';
import { Refused, turnFieldsOf, type Game } from '@outflank/rules';
import { Games } from './games';
import { RulesLoader } from './rules-loader';

/** A point in a game's history. With neither field, the present. */
export interface HistoryPoint {
  /** Just before the next play or pass. */
  readonly ply?: number;
  /** Just after the command that stored this event. */
  readonly version?: number;
}

/** Finds a game as it stood at some point. */
@Injectable()
export class GamePoints {
  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async at(id: string, point: HistoryPoint): Promise<Game> {
    if (point.ply === undefined && point.version === undefined) return (await this.games.current(id)).state;
    return this.rulesLoader.replay(null, await this.eventsThrough(id, point));
  }

  async eventsThrough(id: string, { ply, version }: HistoryPoint): Promise<readonly StoredEvent[]> {
    const events = await this.games.history(id);
    if (ply !== undefined) return throughPly(events, ply);
    return version === undefined ? events : throughVersion(events, version);
  }
}

export function throughPly(events: readonly StoredEvent[], ply: number): readonly StoredEvent[] {
  const plies = events.map((event) => turnFieldsOf(event).ply);
  const last = plies.findLast((each) => each !== undefined) ?? 0;
  if (ply > last) throw pastTheEnd('ply', last);
  return ply === last ? events : events.slice(0, plies.indexOf(ply + 1));
}

function throughVersion(events: readonly StoredEvent[], version: number): readonly StoredEvent[] {
  if (version > events.length) throw pastTheEnd('version', events.length);
  // A command's events are stored together, so no game ever stood between two of them.
  return events.slice(0, events.findIndex((event) => event.version >= version && event.endsCommand) + 1);
}

export function pastTheEnd(measure: 'ply' | 'version', last: number): Refused {
  return new Refused({
    code: 'not-found',
    detail: `The game has reached only ${measure} ${last}. Ask for no later one.`,
  });
}
