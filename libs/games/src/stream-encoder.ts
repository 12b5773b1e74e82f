import { publicEvent, type PublicEvent, type StoredEvent } from '@outflank/event-store';
import { sameJson, type Game, type GameState, type StateContext } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { storedStateOf, type GameStates } from './game-states';
import { includedFields, type Include } from './included-fields';
import type { RulesLoader } from './rules-loader';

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

interface CacheEntry<Encoded> {
  readonly encoded: Encoded;
  readonly game?: Game;
  /** Where the encoding holds names. */
  readonly context?: StateContext;
}

type Cache<Encoded> = LRUCache<StoredEvent, CacheEntry<Encoded>>;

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
export class StreamEncoder {
  private readonly messages = newFormat(asMessages, (all) => all.reduce((size, { json }) => size + json.length, 0));
  private readonly fields = newFormat(asFields, (json) => json.length);

  constructor(
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
  ) {}

  /** For the commands that follow `past`: a message for each event, with what is included inside the last. */
  byEvent(id: string, past: readonly StoredEvent[], following: Following): CommandEncoder<readonly StreamMessage[]> {
    return this.encoder(this.messages, id, past, following);
  }

  /** For the commands that follow `past`: `events` and what is included, as JSON without the outer braces. */
  byCommand(id: string, past: readonly StoredEvent[], following: Following): CommandEncoder<string> {
    return this.encoder(this.fields, id, past, following);
  }

  private encoder<Encoded>(
    { encode, caches }: Format<Encoded>,
    id: string,
    past: readonly StoredEvent[],
    { include, everyState = false }: Following,
  ): CommandEncoder<Encoded> {
    const plain = (events: readonly StoredEvent[]): Encoded => {
      let entry = caches.events.get(firstOf(events));
      if (!entry) caches.events.set(firstOf(events), (entry = { encoded: encode(sentPartOf(events)) }));
      return entry.encoded;
    };
    // Nothing is replayed, so this works even if the game type is not loaded.
    if (include === 'events') return plain;

    const cache = caches[include];
    const withState = async (events: readonly StoredEvent[], game: Game): Promise<Encoded> => {
      // Each follower looks the names up, so that none is given one that has been erased.
      const context = await this.states.contextOf(id, game);
      const known = cache.get(firstOf(events));
      if (known && (!known.context || isSame(known.context, context))) return known.encoded;
      const state: GameState = storedStateOf(game, context);
      const encoded = encode(sentPartOf(events), includedFields(include, state));
      cache.set(firstOf(events), { encoded, game, ...(include === 'state' && { context }) });
      return encoded;
    };

    let game: Game | null = null;
    return (events) => {
      const known = cache.peek(firstOf(events));
      game = known?.game ?? this.rulesLoader.replay(game, game ? events : [...past, ...events]);
      // Only on request, or an opponent's offer could make a program that moves on each state move twice.
      if (!everyState && events.every(leavesPlayAsItWas)) return plain(events);
      return known && !known.context ? known.encoded : withState(events, game);
    };
  }
}

function newFormat<Encoded>(
  encode: Format<Encoded>['encode'],
  lengthOf: (encoded: Encoded) => number,
): Format<Encoded> {
  const newCache = (): Cache<Encoded> =>
    new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation: ({ encoded }) => ENTRY_BYTES + lengthOf(encoded) });
  return { encode, caches: { state: newCache(), legalMoves: newCache(), events: newCache() } };
}

function isSame(one: StateContext, other: StateContext): boolean {
  if (one.label !== other.label || one.names.size !== other.names.size) return false;
  if (!sameJson(one.added ?? null, other.added ?? null)) return false;
  return [...one.names].every(([id, { name }]) => other.names.get(id)?.name === name);
}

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
