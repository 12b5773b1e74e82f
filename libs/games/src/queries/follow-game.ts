import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LiveStreams, type StoredEvent } from '@outflank/event-store';
import { GameStates, type GameEventView, type Narrator } from '../game-states';
import { gameStream } from '../game-stream';
import { Games } from '../games';
import { TimeSlices } from '../time-slices';
import { pastTheEnd } from './get-game';
import type { Reading } from './get-game-events';

/** Past events and then live ones, until GameEnded, the signal or shutdown. */
export type Following = (signal: AbortSignal) => AsyncIterable<GameEventView>;

/** Gives null to a reader who has already seen the end. */
export class FollowGame extends Query<Following | null> {
  constructor(
    readonly gameId: string,
    readonly reading: Reading,
  ) {
    super();
  }
}

@QueryHandler(FollowGame)
export class FollowGameHandler implements IQueryHandler<FollowGame> {
  constructor(
    private readonly games: Games,
    private readonly states: GameStates,
    private readonly live: LiveStreams,
  ) {}

  async execute({ gameId, reading: { after, withStates } }: FollowGame): Promise<Following | null> {
    const history = await this.games.history(gameId);
    const past = history.slice(0, after);
    if (past.some(endsGame)) return null;
    if (after > history.length) throw pastTheEnd('version', history.length);
    const narrate = this.states.narrator(gameId, past, withStates);
    return (signal) => untilTheEnd(this.live.follow(gameStream(gameId), after, signal), narrate);
  }
}

const endsGame = ({ type }: StoredEvent): boolean => type === 'GameEnded';

async function* untilTheEnd(commands: AsyncIterable<StoredEvent[]>, narrate: Narrator): AsyncIterable<GameEventView> {
  const slices = new TimeSlices();
  for await (const events of commands) {
    for (const event of events) {
      yield await narrate(event);
      if (endsGame(event)) return;
    }
    await slices.giveWay();
  }
}
