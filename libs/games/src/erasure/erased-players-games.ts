import { Injectable, Logger } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { GameLabels } from '@outflank/identity';
import { messageOf, type Game, type Seat } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { CommandRunner } from '../commands/command-runner';
import { ServerCommands } from '../commands/server-commands';
import { Games } from '../games';
import { Lobby } from '../lobby/lobby';
import { forEachGame } from '../scheduling/for-each-game';

const UNFINISHED = `
  WITH erased AS (SELECT id FROM players WHERE name IS NULL AND ($1::uuid[] IS NULL OR id = ANY ($1)))
  SELECT g.id AS "gameId", erased.id AS "playerId"
  FROM erased JOIN lobby_players seat ON seat.player_id = erased.id JOIN lobby_games g USING (created_sequence)
  WHERE g.status IN ('waiting', 'playing')
  UNION
  SELECT g.id, erased.id FROM lobby_games g, unnest(g.reserved_for || g.creator) AS own (id) JOIN erased USING (id)
  WHERE g.status = 'waiting'`;

/** Other nodes accept an erased player's token for a few seconds more, so its games are looked for again. */
const RECHECK_MS = 60_000;

const seatInPlay = ({ status, seats, players }: Game, playerId: string): Seat | undefined =>
  status === 'ended' ? undefined : seats.find((seat) => players[seat]?.playerId === playerId);

/** A waiting game is the player's own if they created it, or if it cannot start without them. */
const mustWithdraw = ({ status, setup }: Game, playerId: string): boolean =>
  status === 'waiting' && [setup.creator, ...Object.values(setup.reserved ?? {})].includes(playerId);

/** Takes erased players out of their unfinished games, so that nobody waits for them. */
@Injectable()
export class ErasedPlayersGames {
  private readonly logger = new Logger('Games');
  private readonly recent = new LRUCache<string, true>({ max: 10_000, ttl: RECHECK_MS });
  /** The sequence that the lobby must reach for the sweep at this node's start to be complete. */
  private headAtStart: number | undefined;
  private hasSweptAll = false;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly lobby: Lobby,
    private readonly games: Games,
    private readonly labels: GameLabels,
    private readonly runner: CommandRunner,
    private readonly serverCommands: ServerCommands,
  ) {}

  /** For a player who has just been erased. */
  async takeOut(playerId: string): Promise<void> {
    this.recent.set(playerId, true);
    await this.takeOutOfAll([playerId], new AbortController().signal);
  }

  /** The first sweep covers every erased player, since a crash or a missing plugin may have left their games. */
  async sweep(stopping: AbortSignal): Promise<void> {
    this.recent.purgeStale();
    if (this.hasSweptAll)
      return this.recent.size > 0 ? this.takeOutOfAll([...this.recent.keys()], stopping) : undefined;
    this.headAtStart ??= await this.store.head();
    const [{ asOf } = { asOf: 0 }] = await this.lobby.find({ limit: 0 });
    await this.takeOutOfAll(null, stopping);
    this.hasSweptAll = asOf >= this.headAtStart;
  }

  private async takeOutOfAll(playerIds: readonly string[] | null, stopping: AbortSignal): Promise<void> {
    const { rows } = await this.database.pool.query<{ gameId: string; playerId: string }>(UNFINISHED, [playerIds]);
    await forEachGame(
      rows,
      stopping,
      ({ gameId, playerId }) => this.takeOutOf(gameId, playerId),
      ({ gameId }, error) =>
        this.logger.warn(`An erased player stays in game ${gameId} until a later start: ${messageOf(error)}`),
    );
  }

  private async takeOutOf(gameId: string, actor: string): Promise<void> {
    // A game that was made during the erasure, such as a rematch, still has its label.
    await this.labels.remove(gameId);
    for (;;) {
      const game = await this.games.current(gameId);
      const seat = seatInPlay(game.state, actor);
      const type = game.state.status === 'waiting' ? 'Leave' : 'Resign';
      if (mustWithdraw(game.state, actor)) await this.serverCommands.abort(game, 'abandoned');
      else if (seat !== undefined) await this.runner.run({ gameId, actor }, { type, actor, seat }, 'decide-again');
      else return;
    }
  }
}
