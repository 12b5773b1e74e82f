import { Injectable } from '@nestjs/common';
import { LiveStreams, publicEvent, type PublicEvent, type StoredEvent } from '@outflank/event-store';
import { GameLabels, Players } from '@outflank/identity';
import { sameJson, type Game, type StateContext } from '@outflank/rules';
import { EncodingCache } from './encoding-cache';
import { storedStateOf, GameStates } from './game-states';
import { Games } from './games';
import { includedFields, type Include } from './included-fields';
import { RulesLoader } from './rules-loader';

/** An event as it is sent to a game's followers. */
export interface StreamMessage {
  /** The event's version. */
  readonly id: number;
  readonly json: string;
}

export interface Following {
  readonly include: Include;
  /** Whether a draw offer or a decline carries its state, or its legal moves, too. */
  readonly everyState?: boolean | undefined;
}

/** Encodes a game's next command for one follower. */
export type CommandEncoder<Encoded> = (events: readonly StoredEvent[]) => Encoded | Promise<Encoded>;

interface Encoders {
  /** A message for each event, with what is included inside the last. */
  readonly byEvent: () => CommandEncoder<readonly StreamMessage[]>;
  /** `events` and what is included, as JSON without the outer braces. */
  readonly byCommand: () => CommandEncoder<string>;
}

interface Format<Encoded> {
  readonly encode: (events: PublicEvent[], included?: object) => Encoded;
  readonly caches: Record<Include, EncodingCache<Encoded>>;
}

export const endsGame = ({ type }: StoredEvent): boolean => type === 'GameEnded';

/** By the command, since a reader may resume at the DrawDeclined that ends a move. */
const leavesPlayAsItWas = (event: StoredEvent): boolean =>
  (event.command.type === 'OfferDraw' || event.command.type === 'DeclineDraw') && !endsGame(event);

/** Builds a command's state and JSON once for all its followers on this node. */
@Injectable()
export class StreamEncoder {
  private readonly messages = newFormat(asMessages, (all) => all.reduce((size, { json }) => size + json.length, 0));
  private readonly fields = newFormat(asFields, (json) => json.length);

  constructor(
    private readonly rulesLoader: RulesLoader,
    private readonly live: LiveStreams,
    private readonly games: Games,
    private readonly states: GameStates,
    private readonly players: Players,
    private readonly labels: GameLabels,
  ) {}

  /** For the commands that follow `past`. With only events, it works even if the game type is not loaded. */
  after(id: string, past: readonly StoredEvent[], following: Following): Encoders {
    const game = following.include !== 'events' && past.length > 0 ? this.gameAfter(id, null, past) : null;
    return {
      byEvent: () => this.encoder(this.messages, id, game, following),
      byCommand: () => this.encoder(this.fields, id, game, following),
    };
  }

  private encoder<Encoded>(
    { encode, caches }: Format<Encoded>,
    id: string,
    start: Game | null,
    { include, everyState = false }: Following,
  ): CommandEncoder<Encoded> {
    const plain = (events: readonly StoredEvent[]): Encoded => {
      const first = firstOf(events);
      let entry = caches.events.get(first);
      if (!entry) {
        entry = { encoded: encode(sentPartOf(events)) };
        caches.events.set(first, entry, this.live.followersOf(first.stream));
      }
      return entry.encoded;
    };
    if (include === 'events') return plain;

    const done = caches[include];
    const { pending } = done;
    const withState = async (events: readonly StoredEvent[], game: Game): Promise<Encoded> => {
      const first = firstOf(events);
      try {
        const context = await this.states.contextOf(id, game);
        const known = done.get(first);
        if (known?.context && isSame(known.context, context)) return known.encoded;
        const encoded = encode(sentPartOf(events), includedFields(include, storedStateOf(game, context)));
        const encoding = { encoded, game, context: include === 'state' ? context : undefined };
        done.set(first, encoding, this.live.followersOf(first.stream));
        return encoded;
      } finally {
        pending.delete(first);
      }
    };

    let game = start;
    return (events) => {
      const first = firstOf(events);
      const known = pending.get(first) ?? done.get(first);
      game = known?.game ?? this.gameAfter(id, game, events);
      // Only on request, or an opponent's offer could make a program that moves on each state move twice.
      if (!everyState && events.every(leavesPlayAsItWas)) return plain(events);
      if (known && (!known.context || this.isCurrent(id, known.context))) return known.encoded;
      const encoded = withState(events, game);
      pending.set(first, { encoded, game });
      return encoded;
    };
  }

  /** The node that stored a command has already folded it. */
  private gameAfter(id: string, before: Game | null, events: readonly StoredEvent[]): Game {
    const [cached, last] = [this.games.cached(id), events.at(-1)];
    if (cached && cached.sequence === last?.sequence && cached.at === last.at) return cached.state;
    return this.rulesLoader.replay(before, events);
  }

  /** Checked for each follower, so that none is given a name that has been erased. False if it would take a query. */
  private isCurrent(id: string, { label, names, added }: StateContext): boolean {
    if (added || this.labels.cached(id) !== label) return false;
    const now = this.players.cachedProfiles([...names.keys()]);
    return now !== undefined && hasSameNames(names, now);
  }
}

function newFormat<Encoded>(
  encode: Format<Encoded>['encode'],
  lengthOf: (encoded: Encoded) => number,
): Format<Encoded> {
  const newCache = (): EncodingCache<Encoded> => new EncodingCache(lengthOf);
  return { encode, caches: { state: newCache(), legalMoves: newCache(), events: newCache() } };
}

const hasSameNames = (one: StateContext['names'], other: StateContext['names']): boolean =>
  one.size === other.size && [...one].every(([id, { name }]) => other.get(id)?.name === name);

const isSame = (one: StateContext, other: StateContext): boolean =>
  one.label === other.label && sameJson(one.added ?? null, other.added ?? null) && hasSameNames(one.names, other.names);

function firstOf([first]: readonly StoredEvent[]): StoredEvent {
  if (!first) throw new Error('A command has at least one event.');
  return first;
}

/** Followers do not get the GameVoided after a GameEnded, so GameEnded carries that command's state. */
function sentPartOf(events: readonly StoredEvent[]): PublicEvent[] {
  const end = events.findIndex(endsGame);
  return (end < 0 ? events : events.slice(0, end + 1)).map(publicEvent);
}

function asMessages(events: PublicEvent[], included?: object): readonly StreamMessage[] {
  return events.map((event, index) => ({
    id: event.version,
    json: JSON.stringify(index === events.length - 1 ? { ...event, ...included } : event),
  }));
}

function asFields(events: PublicEvent[], included?: object): string {
  return JSON.stringify({ events, ...included }).slice(1, -1);
}
