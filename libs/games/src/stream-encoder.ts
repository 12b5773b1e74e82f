import { publicEvent, type StoredEvent } from '@outflank/event-store';
import { sameJson, type Game, type GameState, type StateContext } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { storedStateOf, type GameStates } from './game-states';
import type { RulesLoader } from './rules-loader';

/** An event as it is sent to a game's followers. */
export interface StreamMessage {
  /** The event's version. */
  readonly id: number;
  readonly json: string;
}

/** Encodes a game's next command for one follower. */
export type CommandEncoder = (events: readonly StoredEvent[]) => Promise<readonly StreamMessage[]>;

interface CacheEntry {
  readonly messages: readonly StreamMessage[];
  readonly source?: { readonly game: Game; readonly context: StateContext };
}

const CACHE_BYTES = 32 * 2 ** 20;
/** An estimate for the event and the game that an entry keeps in memory. */
const ENTRY_BYTES = 2048;

export const endsGame = ({ type }: StoredEvent): boolean => type === 'GameEnded';

/** By the command, since a reader may resume at the DrawDeclined that ends a move. */
const leavesPlayAsItWas = (event: StoredEvent): boolean =>
  ['OfferDraw', 'DeclineDraw'].includes(event.command.type) && !endsGame(event);

/**
 * Builds a command's state and JSON once for all its followers on this node. The cache is keyed by the event objects
 * that they share, so a restored log never hits an old entry.
 */
export class StreamEncoder {
  private readonly plainCache = newCache();
  private readonly stateCache = newCache();

  constructor(
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
  ) {}

  /** Without states, so it works even if the game type is not loaded. */
  readonly plain: CommandEncoder = (events) => {
    const [first] = events;
    if (!first) return Promise.resolve([]);
    let entry = this.plainCache.get(first);
    if (!entry) this.plainCache.set(first, (entry = { messages: encode(events) }));
    return Promise.resolve(entry.messages);
  };

  /**
   * For the commands that follow `past`. A draw offer has a state only on request, or an opponent could make a program
   * that moves on each state move twice.
   */
  withStates(id: string, past: readonly StoredEvent[], everyState = false): CommandEncoder {
    let game = past.length > 0 ? this.rulesLoader.replay(null, past) : null;
    return async (events) => {
      const [first] = events;
      if (!first) return [];
      game = this.stateCache.peek(first)?.source?.game ?? this.rulesLoader.replay(game, events);
      if (!everyState && events.every(leavesPlayAsItWas)) return this.plain(events);
      // Each follower looks the names up, so that none is given one that has been erased.
      const context = await this.states.contextOf(id, game);
      let entry = this.stateCache.get(first);
      if (!entry?.source || !isSame(entry.source.context, context)) {
        entry = { messages: encode(events, storedStateOf(game, context)), source: { game, context } };
        this.stateCache.set(first, entry);
      }
      return entry.messages;
    };
  }
}

function newCache(): LRUCache<StoredEvent, CacheEntry> {
  const sizeCalculation = ({ messages }: CacheEntry) =>
    messages.reduce((size, { json }) => size + json.length, ENTRY_BYTES);
  return new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation });
}

function isSame(one: StateContext, other: StateContext): boolean {
  if (one.label !== other.label || one.names.size !== other.names.size) return false;
  if (!sameJson(one.added ?? null, other.added ?? null)) return false;
  return [...one.names].every(([id, { name }]) => other.names.get(id)?.name === name);
}

/** Followers do not get the GameVoided after a GameEnded, so GameEnded carries that command's state. */
function encode(events: readonly StoredEvent[], state?: GameState): StreamMessage[] {
  const end = events.findIndex(endsGame);
  const last = end < 0 ? events.length - 1 : end;
  return events.slice(0, last + 1).map((event, index) => ({
    id: event.version,
    json: JSON.stringify({ ...publicEvent(event), state: index === last ? state : undefined }),
  }));
}
