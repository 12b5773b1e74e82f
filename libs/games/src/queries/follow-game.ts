import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LiveStreams, type StoredEvent } from '@outflank/event-store';
import { StreamEncoder, endsGame, type CommandEncoder, type Following, type StreamMessage } from '../stream-encoder';
import { gameStream } from '../game-stream';
import { Games } from '../games';
import { setupIn } from '../rules-loader';
import { TimeSlices } from '../time-slices';
import { pastTheEnd } from '../game-points';

/** A promise makes the follower wait for it before it takes the next command. */
type Send = (fields: string) => Promise<void> | undefined;

/** Both ways give past events and then live ones, until GameEnded, the signal, shutdown or a rewound log. */
export interface GameEventStream {
  readonly isTimed: boolean;
  /** One message for each event. It has states or nothing, never legal moves alone. */
  readonly messages: (signal: AbortSignal) => AsyncIterable<StreamMessage>;
  /** Sends each command as the JSON text of an object's fields. It resolves to whether GameEnded was sent. */
  readonly commands: (signal: AbortSignal, send: Send) => Promise<boolean>;
}

interface FollowOptions extends Following {
  readonly after: number;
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
  private readonly reads = new Map<string, Promise<readonly StoredEvent[]>>();

  constructor(
    private readonly games: Games,
    private readonly live: LiveStreams,
    private readonly encoder: StreamEncoder,
  ) {}

  async execute({ gameId, options }: FollowGame): Promise<GameEventStream | null> {
    const { after } = options;
    const history = await this.historyUpTo(gameId, Math.max(after, 1));
    const past = history.slice(0, after);
    if (past.some(endsGame)) return null;
    if (after > history.length) throw pastTheEnd('version', history.length);
    const stream = gameStream(gameId);
    const { byEvent, byCommand } = this.encoder.after(gameId, past, options);
    return {
      isTimed: 'clock' in setupIn(history).versions,
      messages: (signal) => untilGameEnds(this.live.follow(stream, after, signal), byEvent()),
      commands: (signal, send) => this.sendCommands(stream, after, signal, byCommand(), send),
    };
  }

  private async sendCommands(
    stream: string,
    after: number,
    signal: AbortSignal,
    encode: CommandEncoder<string>,
    send: Send,
  ): Promise<boolean> {
    const slices = new TimeSlices();
    let version = after;
    for await (const events of this.live.follow(stream, after, signal)) {
      const fields = encode(events);
      const sending = send(typeof fields === 'string' ? fields : await fields);
      if (sending) await sending;
      if (events.some(endsGame)) return true;
      version += events.length;
      // One that has caught up waits for its turn anyway.
      if (version < this.live.buffered(stream).length) await slices.yieldIfDue();
    }
    return false;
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
  encode: CommandEncoder<readonly StreamMessage[]>,
): AsyncIterable<StreamMessage> {
  const slices = new TimeSlices();
  for await (const events of commands) {
    for (const message of await encode(events)) yield message;
    if (events.some(endsGame)) return;
    await slices.yieldIfDue();
  }
}
