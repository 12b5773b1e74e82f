import type { Connection } from './connection';
import { readEventStream } from './event-stream';
import { live, type LiveOptions } from './live';
import type { Source } from './socket/read';
import type { GameEvent, GameState, LogEvent } from './types';

type Turn = Pick<GameState, 'turn' | 'legalMoves' | 'canPass'>;

/** By `include`. What it adds is on a command's last event. */
export interface FollowedEvent {
  state: GameEvent;
  legalMoves: LogEvent & Partial<Turn>;
  events: LogEvent;
}

export type Include = keyof FollowedEvent;

export interface FollowOptions<Included extends Include = 'state'> extends LiveOptions {
  /** The last version that the caller has. With 0, the default, the history comes first. */
  readonly after?: number;
  /** What a command's last event carries: `state`, the default; only `turn`, `legalMoves` and `canPass`; or nothing. */
  readonly include?: Included;
  /** Gives a `state` to a draw offer and a decline too. It repeats the turn, so move only when `ply` has changed. */
  readonly everyState?: boolean;
}

type AnyEvent = GameEvent & Partial<Turn>;

export async function* follow(
  connection: Connection,
  id: string,
  options: FollowOptions<Include>,
): AsyncGenerator<AnyEvent> {
  const { include = 'state', everyState, silenceMs } = options;
  if (!['state', 'legalMoves', 'events'].includes(include))
    throw new TypeError('`include` must be state, legalMoves or events.');
  let { after = 0 } = options;
  const source: Source<AnyEvent> = {
    gameId: id,
    silenceMs,
    request: () => ({ type: 'follow', gameId: id, after, include, everyState }),
    decode(message) {
      if (message.type !== 'events') return [];
      const { events, state, ...rest } = message as typeof message & {
        events: LogEvent[];
        state?: GameState;
      } & Partial<Turn>;
      const added = state ? { state } : rest.canPass !== undefined && turnOf(rest);
      return events.map((event, index) => (index === events.length - 1 ? { ...event, ...added } : event));
    },
    async *overHttp(signal) {
      const query = { after, everyState, ...(include !== 'events' && { include: 'state' as const }) };
      for await (const events of readEventStream(connection, id, query, silenceMs, signal))
        yield include === 'legalMoves'
          ? events.map(({ state, ...event }) => ({ ...event, ...(state && turnOf(state)) }))
          : events;
    },
  };
  for await (const event of live(connection, source, options)) {
    // The socket is asked before the stream is left, so both may bring an event.
    if (event.version <= after) continue;
    after = event.version;
    yield event;
    if (event.type === 'GameEnded') return;
  }
}

const turnOf = ({ turn, legalMoves, canPass }: Partial<Turn>): Partial<Turn> => ({ turn, legalMoves, canPass });
