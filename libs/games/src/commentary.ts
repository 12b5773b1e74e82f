import { publicEvent, type StoredEvent } from '@outflank/event-store';
import { gameStateOf, type Game, type GameState, type StateContext } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import type { GameStates } from './game-states';
import type { Rulebook } from './rulebook';

/** An event as its followers get it. */
export interface Told {
  /** The event's version. */
  readonly id: number;
  readonly json: string;
}

/** Tells a game's next command to one follower. */
export type Commentator = (events: readonly StoredEvent[]) => Promise<readonly Told[]>;

interface Telling {
  readonly told: readonly Told[];
  readonly basis?: { readonly game: Game; readonly setting: StateContext };
}

const CACHE_BYTES = 32 * 2 ** 20;
/** For the event and the game that an entry keeps alive. */
const ENTRY_BYTES = 2048;

export const endsGame = ({ type }: StoredEvent): boolean => type === 'GameEnded';

/**
 * Builds a command's state and JSON once for all its followers on this node. They share their event objects, so those
 * are the keys, and a log that was rewound can never meet an old entry.
 */
export class Commentary {
  private readonly bare = newCache();
  private readonly stated = newCache();

  constructor(
    private readonly rulebook: Rulebook,
    private readonly states: GameStates,
  ) {}

  /** Needs not even the game type. */
  readonly plain: Commentator = (events) => {
    const [first] = events;
    if (!first) return Promise.resolve([]);
    let telling = this.bare.get(first);
    if (!telling) this.bare.set(first, (telling = { told: tell(events) }));
    return Promise.resolve(telling.told);
  };

  /** For the commands that follow `past`. */
  withStates(id: string, past: readonly StoredEvent[]): Commentator {
    let game = past.length > 0 ? this.rulebook.replay(null, past) : null;
    return async (events) => {
      const [first] = events;
      if (!first) return [];
      game = this.stated.peek(first)?.basis?.game ?? this.rulebook.replay(game, events);
      // Each follower looks the names up, so that none is given one that has been erased.
      const setting = await this.states.settingOf(id, game);
      let telling = this.stated.get(first);
      if (!telling?.basis || !isSame(telling.basis.setting, setting)) {
        telling = { told: tell(events, gameStateOf(game, setting)), basis: { game, setting } };
        this.stated.set(first, telling);
      }
      return telling.told;
    };
  }
}

function newCache(): LRUCache<StoredEvent, Telling> {
  const sizeCalculation = ({ told }: Telling) => told.reduce((size, { json }) => size + json.length, ENTRY_BYTES);
  return new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation });
}

function isSame(one: StateContext, other: StateContext): boolean {
  if (one.label !== other.label || one.names.size !== other.names.size) return false;
  return [...one.names].every(([id, name]) => other.names.get(id) === name);
}

/** A Void goes on to GameVoided, which followers do not get, so GameEnded carries that command's state. */
function tell(events: readonly StoredEvent[], state?: GameState): Told[] {
  const end = events.findIndex(endsGame);
  const last = end < 0 ? events.length - 1 : end;
  return events.slice(0, last + 1).map((event, index) => ({
    id: event.version,
    json: JSON.stringify({ ...publicEvent(event), state: index === last ? state : undefined }),
  }));
}
