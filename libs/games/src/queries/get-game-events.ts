import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GameStates, type GameEventView } from '../game-states';
import { Games } from '../games';
import { TimeSlices } from '../time-slices';

export interface EventOptions {
  /** The version to start after: 0 for the whole history. */
  readonly after: number;
  /** Whether each command's last event carries the state after it. */
  readonly withStates: boolean;
}

export interface GameEventList {
  readonly events: GameEventView[];
}

export class GetGameEvents extends Query<GameEventList> {
  constructor(
    readonly gameId: string,
    readonly options: EventOptions,
  ) {
    super();
  }
}

@QueryHandler(GetGameEvents)
export class GetGameEventsHandler implements IQueryHandler<GetGameEvents> {
  constructor(
    private readonly games: Games,
    private readonly states: GameStates,
  ) {}

  async execute({ gameId, options: { after, withStates } }: GetGameEvents): Promise<GameEventList> {
    const history = await this.games.history(gameId);
    const present = this.states.presenter(gameId, history.slice(0, after), withStates);
    const slices = new TimeSlices();
    const events: GameEventView[] = [];
    for (const event of history.slice(after)) {
      events.push(await present(event));
      await slices.yieldIfDue();
    }
    return { events };
  }
}
