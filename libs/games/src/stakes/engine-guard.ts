import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { isId } from '@outflank/identity';
import { Refused, sameJson, type Game, type GameEvent, type Setup } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { Games } from '../games';
import { playerIdsOf } from '../player-ids';
import { RulesLoader } from '../rules-loader';
import { hasStakes, stakesOf } from './stakes';

// The lobby lags, so the latest events that it has not yet seen are searched too.
const UNFINISHED_WITH_TAGS = `
  SELECT g.id::text FROM lobby_players p JOIN lobby_games g USING (created_sequence)
  WHERE p.player_id = $1::text::uuid AND g.status IN ('waiting', 'playing') AND g.listing ? 'tags'
  UNION
  SELECT substr(stream, length('game/') + 1) FROM events
  WHERE sequence > greatest(
      (SELECT sequence FROM projection_checkpoints WHERE name = 'lobby'),
      (SELECT max(sequence) - 10000 FROM events)
    )
    AND sequence <= (SELECT max(sequence) FROM events)
    AND type = 'PlayerJoined' AND data ->> 'playerId' = $1::text`;

/** So many games share their first positions that a match there is no sign of a copy. */
const OPENING_PLIES = 4;

const isGuarded = ({ status, setup }: Game): boolean => status === 'playing' && hasStakes(setup);

function refusalFor(subject: string, { setup }: Game): Refused {
  const kind = stakesOf(setup).tournament ? 'tournament' : 'rated';
  const detail = `${subject} a ${kind} game that is still being played. Hints, bots and reviews must wait until that game is over.`;
  return new Refused({ code: 'engine-not-allowed', detail });
}

/** Keeps the server's bots away from running rated and tournament games. */
@Injectable()
export class EngineGuard {
  /** By a fork's id: the game at the start of its line of forks. */
  private readonly sources = new LRUCache<string, string>({ max: 10_000 });

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
  ) {}

  /** Covers the game itself, and every fork that descends from one. */
  async gameRefusal(id: string, setup: Setup): Promise<Refused | null> {
    if (!setup.forkedFrom && !hasStakes(setup)) return null;
    const sourceId = await this.sourceOf(id, setup);
    const { state: source } = await this.games.current(sourceId);
    return isGuarded(source) ? refusalFor(sourceId === id ? 'This is' : 'This game is forked from', source) : null;
  }

  /** Covers a caller who has set up the present position of one of their own games somewhere else. */
  async positionRefusal(callerId: string, events: readonly GameEvent[]): Promise<Refused | null> {
    if (!isId(callerId)) return null;
    const { rows } = await this.database.pool.query<{ id: string }>(UNFINISHED_WITH_TAGS, [callerId]);
    let asked: Game | undefined;
    for (const { id } of rows) {
      const { state: own } = await this.games.current(id);
      if (!isGuarded(own) || !playerIdsOf(Object.values(own.players)).includes(callerId)) continue;
      asked ??= this.rulesLoader.replay(null, events);
      if (Math.max(own.ply, asked.ply) > OPENING_PLIES && this.isSamePosition(own, asked))
        return refusalFor('This is your position in', own);
    }
    return null;
  }

  private async sourceOf(id: string, { forkedFrom }: Setup): Promise<string> {
    let source = id;
    for (let parent = forkedFrom; parent; parent = (await this.games.current(source)).state.setup.forkedFrom)
      source = this.sources.get(source) ?? parent.gameId;
    if (source !== id) this.sources.set(id, source);
    return source;
  }

  private isSamePosition(one: Game, other: Game): boolean {
    const viewOf = ({ setup, position, seats, memory }: Game): object | null =>
      position === null ? null : this.rulesLoader.gameTypeOf(setup).view(position, seats, memory);
    return (
      one.setup.gameType === other.setup.gameType && one.turn === other.turn && sameJson(viewOf(one), viewOf(other))
    );
  }
}
