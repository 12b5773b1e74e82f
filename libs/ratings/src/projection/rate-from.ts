import type { EntityManager } from 'typeorm';
import { NEWCOMER, type Strength } from '../glicko';
import { strengthAfter } from '../rate-game';
import type { RatedSeat } from './rated-seats';

/** A player's figures in a variant, after one of their games. */
interface Figures extends Strength {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

type Row = Pick<RatedSeat, 'ended_sequence' | 'player_id' | 'side' | 'place' | 'result'>;

const UNRATED: Figures = { ...NEWCOMER, games: 0, wins: 0, draws: 0 };
/** Few enough that working them out holds up no move. */
const SEATS_PER_PAGE = 200;
const FIGURES = 'rating, deviation, volatility, games, wins, draws';

// A page ends with a whole game.
const PAGE = `
  SELECT ended_sequence::float8, player_id, side, place, result FROM rated_seats seat
  WHERE variant = $1 AND seat.ended_sequence >= $2 AND seat.ended_sequence <= (
    SELECT max(ended_sequence) FROM (
      SELECT ended_sequence FROM rated_seats WHERE variant = $1 AND ended_sequence >= $2 ORDER BY ended_sequence LIMIT $3
    ) page)
  ORDER BY seat.ended_sequence, side, seat.seat COLLATE "C"`;

const latestOf = (condition: string): string => `
  unnest($2::uuid[]) AS player (id), LATERAL (
    SELECT * FROM rated_seats WHERE variant = $1 AND player_id = player.id AND ${condition}
    ORDER BY ended_sequence DESC LIMIT 1
  ) latest`;

const FIGURES_BEFORE = `SELECT player_id, ${FIGURES} FROM ${latestOf('ended_sequence < $3')}`;

// A lookup by key, since Postgres would plan a join badly while the table's statistics lag behind a rebuild.
const SAVE = `
  UPDATE rated_seats seat SET (rating_before, deviation_before, ${FIGURES}) = (
    SELECT rating_before, deviation_before, ${FIGURES}
    FROM jsonb_populate_record(NULL::rated_seats, $2::jsonb -> (seat.ended_sequence || ' ' || seat.player_id)))
  WHERE variant = $1 AND ended_sequence BETWEEN $3 AND $4`;

const FORGET_CURRENT = 'DELETE FROM current_ratings WHERE variant = $1 AND player_id = ANY ($2)';
const SAVE_CURRENT = `
  INSERT INTO current_ratings (variant, player_id, last_game_at, ${FIGURES})
  SELECT variant, player_id, ended_at, ${FIGURES} FROM ${latestOf('true')}`;

/**
 * Works out a variant's figures for the games that ended at or after a sequence, from those before it. `removed` are the
 * players of games that have been deleted from that part.
 */
export async function rateFrom(
  manager: EntityManager,
  variant: string,
  sequence: number,
  removed: readonly string[],
): Promise<void> {
  const figures = new Map<string, Figures>();
  for (let from = sequence; ;) {
    const rows = await manager.query<Row[]>(PAGE, [variant, from, SEATS_PER_PAGE]);
    const last = rows.at(-1)?.ended_sequence;
    if (last === undefined) break;
    const unmet = [...new Set(rows.map(({ player_id }) => player_id))].filter((id) => !figures.has(id));
    const earlier = await manager.query<(Figures & { player_id: string })[]>(FIGURES_BEFORE, [variant, unmet, from]);
    for (const { player_id, ...own } of earlier) figures.set(player_id, own);
    const rated = Object.fromEntries(gamesIn(rows).flatMap((game) => rateGame(game, figures)));
    await manager.query(SAVE, [variant, JSON.stringify(rated), from, last]);
    if (rows.length < SEATS_PER_PAGE) break;
    from = last + 1;
  }
  const players = [...new Set([...removed, ...figures.keys()])];
  await manager.query(FORGET_CURRENT, [variant, players]);
  await manager.query(SAVE_CURRENT, [variant, players]);
}

function gamesIn(rows: readonly Row[]): Row[][] {
  const games: Row[][] = [];
  for (const row of rows) {
    const game = games.at(-1);
    if (game?.[0]?.ended_sequence === row.ended_sequence) game.push(row);
    else games.push([row]);
  }
  return games;
}

/** Moves `figures` past the game, and gives each row's key and new values. */
function rateGame(game: readonly Row[], figures: Map<string, Figures>): [string, object][] {
  const seats = game.map((row) => ({ ...row, before: figures.get(row.player_id) ?? UNRATED }));
  return seats.map((seat) => {
    const { ended_sequence, player_id, result, before } = seat;
    const after = {
      ...strengthAfter(seat, seats),
      games: before.games + 1,
      wins: before.wins + Number(result === 'win'),
      draws: before.draws + Number(result === 'draw'),
    };
    figures.set(player_id, after);
    return [
      `${ended_sequence} ${player_id}`,
      { ...after, rating_before: before.rating, deviation_before: before.deviation },
    ];
  });
}
