import { Injectable } from '@nestjs/common';
import { publicEvent, type PublicEvent, type StoredEvent } from '@outflank/event-store';
import { GameLabels, Players } from '@outflank/identity';
import { sameJson, type Game, type StateContext } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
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

interface CacheEntry<Encoded> {
  readonly encoded: Encoded;
  readonly game?: Game;
  /** Where the encoding holds names. */
  readonly context?: StateContext;
}

interface Cache<Encoded> {
  readonly done: LRUCache<StoredEvent, CacheEntry<Encoded>>;
  /** Followers are woken together, and so ask while the first of them still waits for the names. */
  readonly pending: Map<StoredEvent, CacheEntry<Promise<Encoded>>>;
}

interface Format<Encoded> {
  readonly encode: (events: PublicEvent[], included?: object) => Encoded;
  readonly caches: Record<Include, Cache<Encoded>>;
}

const CACHE_BYTES = 16 * 2 ** 20;
/** An estimate for the event and the game that an entry keeps in memory. */
const ENTRY_BYTES = 2048;

export const endsGame = ({ type }: StoredEvent): boolean => type === 'GameEnded';

/** By the command, since a reader may resume at the DrawDeclined that ends a move. */
const leavesPlayAsItWas = (event: StoredEvent): boolean =>
  (event.command.type === 'OfferDraw' || event.command.type === 'DeclineDraw') && !endsGame(event);

/**
 * Builds a command's state and JSON once for all its followers on this node. The caches are keyed by the event objects
 * that they share, so a restored log never hits an old entry.
 */
@Injectable()
export class StreamEncoder {
  private readonly messages = newFormat(asMessages, (all) => all.reduce((size, { json }) => size + json.length, 0));
  private readonly fields = newFormat(asFields, (json) => json.length);

  constructor(
    private readonly rulesLoader: RulesLoader,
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
      let entry = caches.events.done.get(firstOf(events));
      if (!entry) caches.events.done.set(firstOf(events), (entry = { encoded: encode(sentPartOf(events)) }));
      return entry.encoded;
    };
    if (include === 'events') return plain;

    const { done, pending } = caches[include];
    const withState = async (events: readonly StoredEvent[], game: Game): Promise<Encoded> => {
      const first = firstOf(events);
      try {
        const context = await this.states.contextOf(id, game);
        const known = done.get(first);
        if (known?.context && isSame(known.context, context)) return known.encoded;
        const encoded = encode(sentPartOf(events), includedFields(include, storedStateOf(game, context)));
        done.set(first, { encoded, game, context: include === 'state' ? context : undefined });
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
  const sizeCalculation = ({ encoded }: CacheEntry<Encoded>): number => ENTRY_BYTES + lengthOf(encoded);
  const newCache = (): Cache<Encoded> => ({
    done: new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation }),
    pending: new Map(),
  });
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
