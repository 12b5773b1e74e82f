import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { StoredEvent } from '@outflank/event-store';
import { Refused, turnFieldsOf, type GameState } from '@outflank/rules';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';

/** A point in a game's history. With neither field, the present. */
export interface HistoryPoint {
  /** Just before the next play or pass. */
  readonly ply?: number;
  /** Just after the command that stored this event. */
  readonly version?: number;
}

export class GetGame extends Query<GameState> {
  constructor(
    readonly gameId: string,
    readonly point: HistoryPoint = {},
  ) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
  ) {}

  async execute({ gameId, point: { ply, version } }: GetGame): Promise<GameState> {
    if (ply !== undefined) return this.after(gameId, throughPly(await this.games.history(gameId), ply));
    if (version !== undefined) return this.after(gameId, throughVersion(await this.games.history(gameId), version));
    return this.states.of(gameId, (await this.games.current(gameId)).state);
  }

  private after(gameId: string, events: readonly StoredEvent[]): Promise<GameState> {
    return this.states.of(gameId, this.rulesLoader.replay(null, events));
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
