import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Players } from '@outflank/identity';
import { Refused, type Game, type Seat } from '@outflank/rules';
import { Games } from '../games';
import { SharedLock } from '../shared-lock';

const MAX_BOT_ONLY_GAMES = 20;
const RETRY_AFTER_SECONDS = 5;
/** The first half of each creator's advisory lock. */
const LOCK_CLASS = 0x626f7473;

// Such a game always has a bot on turn. The agenda lags, so the events that it has not yet seen are searched too.
const COUNT_RUNNING = `
  WITH candidates AS (
    SELECT 'game/' || game_id AS stream FROM agenda WHERE bot_turn_since IS NOT NULL
    UNION
    SELECT stream FROM events
    WHERE sequence > (SELECT coalesce(max(sequence), 0) FROM projection_checkpoints WHERE name = 'agenda')
      AND sequence <= (SELECT max(sequence) FROM events)
      AND (type = 'GameStarted' AND command = 'SeatBot' OR type = 'SeatEliminated')
  )
  SELECT count(*)::int AS running FROM candidates
  WHERE CASE WHEN $1 = (SELECT data ->> 'creator' FROM events WHERE stream = candidates.stream AND version = 1) THEN (
    SELECT NOT bool_or(type = 'GameEnded' OR type = 'PlayerJoined' AND data -> 'bot' = 'null')
    FROM (
      SELECT DISTINCT ON (data ->> 'seat') type, data FROM events
      WHERE stream = candidates.stream AND type IN ('PlayerJoined', 'SeatEliminated', 'GameEnded')
      ORDER BY data ->> 'seat', version DESC
    ) latest_for_each_seat
  ) END`;

export interface Seating {
  readonly gameId: string;
  readonly creator: string;
  readonly seat: Seat | undefined;
}

/** Limits a player's running games in which only bots play. It counts them in the log, which nodes share. */
@Injectable()
export class BotGameLimit {
  private readonly lock: SharedLock;

  constructor(
    database: Database,
    private readonly games: Games,
    private readonly players: Players,
  ) {
    this.lock = new SharedLock(database, LOCK_CLASS);
  }

  /** Gives `seatBot` the refusal, if one is due. Until it returns, the creator's other such requests wait. */
  async guard<Result>(seating: Seating, seatBot: (refusal: Refused | null) => Promise<Result>): Promise<Result> {
    const { gameId, creator, seat } = seating;
    // A waiting game ends when its last person leaves, so one that has a person never starts without one.
    if (hasPerson((await this.games.current(gameId)).state)) return seatBot(null);
    const isAdmin = !(await this.players.names([creator])).has(creator);
    if (isAdmin) return seatBot(null);

    return this.lock.run(creator, async (manager) => {
      if (!startsWithBotsOnly((await this.games.current(gameId)).state, seat)) return seatBot(null);
      const [count] = await manager.query<{ running: number }[]>(COUNT_RUNNING, [creator]);
      return seatBot((count?.running ?? 0) < MAX_BOT_ONLY_GAMES ? null : tooMany());
    });
  }
}

const hasPerson = ({ players }: Game): boolean => Object.values(players).some((occupant) => occupant?.bot === null);

function startsWithBotsOnly(game: Game, seat: Seat | undefined): boolean {
  const free = game.seats.filter((each) => !game.players[each]);
  return game.status === 'waiting' && !hasPerson(game) && free.length === 1 && free[0] === (seat ?? free[0]);
}

function tooMany(): Refused {
  const detail = `You may have ${MAX_BOT_ONLY_GAMES} running games in which only bots play. Seat this bot when one has ended.`;
  return new Refused({ code: 'rate-limited', detail, fields: { retryAfter: RETRY_AFTER_SECONDS } });
}
