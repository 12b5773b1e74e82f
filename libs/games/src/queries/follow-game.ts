import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LiveStreams, type StoredEvent } from '@outflank/event-store';
import { Commentary, endsGame, type Commentator, type Told } from '../commentary';
import { GameStates } from '../game-states';
import { gameStream } from '../game-stream';
import { Games } from '../games';
import { Rulebook } from '../rulebook';
import { TimeSlices } from '../time-slices';
import { pastTheEnd } from './get-game';
import type { Reading } from './get-game-events';

/** Past events and then live ones, until GameEnded, the signal or shutdown. */
export type Following = (signal: AbortSignal) => AsyncIterable<Told>;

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
  private readonly commentary: Commentary;
  private readonly reads = new Map<string, Promise<readonly StoredEvent[]>>();

  constructor(
    private readonly games: Games,
    private readonly live: LiveStreams,
    rulebook: Rulebook,
    states: GameStates,
  ) {
    this.commentary = new Commentary(rulebook, states);
  }

  async execute({ gameId, reading: { after, withStates } }: FollowGame): Promise<Following | null> {
    const history = await this.historyUpTo(gameId, Math.max(after, 1));
    const past = history.slice(0, after);
    if (past.some(endsGame)) return null;
    if (after > history.length) throw pastTheEnd('version', history.length);
    const tell = withStates ? this.commentary.withStates(gameId, past) : this.commentary.plain;
    return (signal) => untilTheEnd(this.live.follow(gameStream(gameId), after, signal), tell);
  }

  /** A crowd shares what is held or being read for its game, and so leaves the database's connections to the players. */
  private async historyUpTo(gameId: string, version: number): Promise<readonly StoredEvent[]> {
    const held = this.live.held(gameStream(gameId));
    if (held.length >= version) return held;
    // That read began before this reader came, so it may lack an event that they have seen.
    const earlier = this.reads.get(gameId);
    if (earlier && (await earlier).length >= version) return earlier;
    const read = this.games.history(gameId).finally(() => this.reads.delete(gameId));
    this.reads.set(gameId, read);
    return read;
  }
}

async function* untilTheEnd(commands: AsyncIterable<StoredEvent[]>, tell: Commentator): AsyncIterable<Told> {
  const slices = new TimeSlices();
  for await (const events of commands) {
    for (const told of await tell(events)) yield told;
    if (events.some(endsGame)) return;
    await slices.giveWay();
  }
}
