import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LiveStreams, type StoredEvent } from '@outflank/event-store';
import { StreamEncoder, endsGame, type CommandEncoder, type StreamMessage } from '../stream-encoder';
import { GameStates } from '../game-states';
import { gameStream } from '../game-stream';
import { Games } from '../games';
import { RulesLoader, setupIn } from '../rules-loader';
import { TimeSlices } from '../time-slices';
import { pastTheEnd } from '../game-points';
import type { EventOptions } from './get-game-events';

export interface GameEventStream {
  readonly isTimed: boolean;
  /** Past events and then live ones, until GameEnded, the signal or shutdown. */
  readonly messages: (signal: AbortSignal) => AsyncIterable<StreamMessage>;
}

interface FollowOptions extends EventOptions {
  /** Whether a draw offer or a decline carries its state too. */
  readonly everyState?: boolean | undefined;
}

/** Gives null to a reader who has already seen the end. */
export class FollowGame extends Query<GameEventStream | null> {
  constructor(
    readonly gameId: string,
    readonly options: FollowOptions,
  ) {
    super();
  }
}

@QueryHandler(FollowGame)
export class FollowGameHandler implements IQueryHandler<FollowGame> {
  private readonly encoder: StreamEncoder;
  private readonly reads = new Map<string, Promise<readonly StoredEvent[]>>();

  constructor(
    private readonly games: Games,
    private readonly live: LiveStreams,
    rulesLoader: RulesLoader,
    states: GameStates,
  ) {
    this.encoder = new StreamEncoder(rulesLoader, states);
  }

  async execute({ gameId, options: { after, withStates, everyState } }: FollowGame): Promise<GameEventStream | null> {
    const history = await this.historyUpTo(gameId, Math.max(after, 1));
    const past = history.slice(0, after);
    if (past.some(endsGame)) return null;
    if (after > history.length) throw pastTheEnd('version', history.length);
    const encode = withStates ? this.encoder.withStates(gameId, past, everyState) : this.encoder.plain;
    return {
      isTimed: 'clock' in setupIn(history).versions,
      messages: (signal) => untilGameEnds(this.live.follow(gameStream(gameId), after, signal), encode),
    };
  }

  /** Followers of a game share its cached events or one read, which leaves the database's connections for players. */
  private async historyUpTo(gameId: string, version: number): Promise<readonly StoredEvent[]> {
    const held = this.live.buffered(gameStream(gameId));
    if (held.length >= version) return held;
    // That read began before this follower connected, so it may lack an event that they have seen.
    const earlier = this.reads.get(gameId);
    if (earlier && (await earlier).length >= version) return earlier;
    const read = this.games.history(gameId).finally(() => this.reads.delete(gameId));
    this.reads.set(gameId, read);
    return read;
  }
}

async function* untilGameEnds(
  commands: AsyncIterable<StoredEvent[]>,
  encode: CommandEncoder,
): AsyncIterable<StreamMessage> {
  const slices = new TimeSlices();
  for await (const events of commands) {
    for (const message of await encode(events)) yield message;
    if (events.some(endsGame)) return;
    await slices.yieldIfDue();
  }
}
