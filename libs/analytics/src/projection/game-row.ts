import type { StoredEvent } from '@outflank/event-store';
import { stakesOf } from '@outflank/games';
import { sidesOf } from '@outflank/rules';
import type { EventOf, GameEvent, Memory, Result, Seat, Setup } from '@outflank/rules';
import { parse as parseId, v7 as orderedId } from 'uuid';
import type { PositionScope } from '../position-scope';
import { writeTeams } from '../teams-column';

export interface SeatRow {
  readonly game_id: string;
  readonly seat: Seat;
  readonly player_id: string | null;
  readonly bot: string | null;
  readonly rating: number | null;
  readonly score: number | null;
  readonly won: boolean | null;
  readonly out_reason?: string | null;
  readonly place?: number | null;
  readonly team?: string | null;
}

/** What a later batch needs to continue a game. It is stored as JSON, so its field names are fixed. */
export interface UnfinishedGame {
  readonly symmetric: boolean;
  readonly wholeState?: boolean;
  readonly ratings: Readonly<Record<Seat, number>>;
  seated: SeatRow[];
  /** What the game type's `begin` takes. */
  board: EventOf<'GameStarted'>['data'] | null;
  memory?: Memory;
  /** For a plugin's game type. Null once a batch has been applied without it, which loses the board. */
  pluginVersion?: number | null;
  /** The latest ply of a turn that is still going on. */
  turnPly?: GameEvent | null;
  /** Only among three seats or more, whose places depend on the rules. */
  readonly setup?: Setup;
  /** The seats that are out, in the order in which they went. */
  out?: (readonly [seat: Seat, reason: string, ply: number])[];
}

/** A row of `stats_games`, as JSON. */
export interface GameRow {
  readonly id: string;
  /** For an unlisted game, whose own id is random: one that sorts by time among the other games' ids. */
  readonly sort_id: string | null;
  readonly created_sequence: number;
  readonly created_at: string;
  readonly game_type: string;
  readonly variant: string;
  readonly revision: number;
  readonly rules_hash: string;
  readonly overrides: object;
  readonly custom_rules: boolean;
  /** In turn order, with commas between. Counting by an array would take twice as long. */
  readonly seats: string;
  /** Such as `black+red,white+green`. */
  readonly teams: string | null;
  readonly origin: Setup['origin'];
  readonly forked_from: string | null;
  readonly import_batch: string | null;
  readonly site: string | null;
  readonly tournament: string | null;
  readonly opening: string | null;
  /** Null in a row from before there were rated games. */
  readonly rated: boolean | null;
  readonly tournament_id: string | null;
  readonly round: number | null;
  year: number | null;
  played_on: string | null;
  status: 'waiting' | 'playing' | 'ended';
  plies: number;
  /** Null stands for as many as `plies`. */
  turns: number | null;
  has_bot: boolean;
  counted: boolean;
  outcome: Result['outcome'] | null;
  end_reason: string | null;
  end_module: string | null;
  end_part: string | null;
  /** The seats in first place, with commas between. Null where all or none are. */
  leaders: string | null;
  ended_sequence: number | null;
  ended_at: string | null;
  voided_sequence: number | null;
  unfinished: UnfinishedGame | null;
}

/** From a time, a date or a bare year. ISO 8601 has a year 0000, which Postgres refuses: it is taken as unknown. */
export function dateOf(when: string | null): Pick<GameRow, 'year' | 'played_on'> {
  if (when === null || when.startsWith('0000')) return { year: null, played_on: null };
  return { year: Number(when.slice(0, 4)), played_on: when.length >= 10 ? when.slice(0, 10) : null };
}

export function newRow(
  id: string,
  { sequence, at }: StoredEvent,
  setup: Setup,
  scope: Omit<PositionScope, 'variant'>,
): GameRow {
  const { source, variant, overrides } = setup;
  const { year, played_on } = dateOf(source ? source.playedOn : at);
  const { rated, tournament } = stakesOf(setup);
  return {
    id,
    sort_id: setup.listed === false ? orderedId({ msecs: Date.parse(at), random: parseId(id) }) : null,
    created_sequence: sequence,
    created_at: at,
    game_type: setup.gameType,
    variant: variant.name ?? '',
    revision: variant.revision ?? 0,
    rules_hash: setup.rulesHash,
    overrides,
    custom_rules: Object.keys(overrides).some((key) => key !== 'clock'),
    seats: setup.seats.join(),
    teams: setup.teams ? writeTeams(sidesOf(setup.teams, setup.seats)) : null,
    // A fork that was exported and imported still starts in the middle.
    origin: setup.resumes ? 'fork' : setup.origin,
    forked_from: setup.forkedFrom?.gameId ?? null,
    import_batch: source?.batch ?? null,
    site: source?.site ?? null,
    tournament: source?.tournament ?? null,
    opening: source?.opening ?? null,
    rated,
    tournament_id: tournament?.id ?? null,
    round: tournament?.round ?? null,
    year,
    played_on,
    status: 'waiting',
    plies: 0,
    turns: 0,
    has_bot: false,
    counted: false,
    outcome: null,
    end_reason: null,
    end_module: null,
    end_part: null,
    leaders: null,
    ended_sequence: null,
    ended_at: null,
    voided_sequence: null,
    unfinished: {
      ...scope,
      ratings: source?.ratings ?? {},
      seated: [],
      board: null,
      ...(setup.seats.length > 2 && { setup }),
    },
  };
}

/** Whether results and the explorer count it by default. */
export const isCounted = ({ outcome, voided_sequence, origin, has_bot, custom_rules, opening }: GameRow): boolean =>
  (outcome === 'win' || outcome === 'draw') &&
  voided_sequence === null &&
  origin !== 'fork' &&
  !has_bot &&
  !custom_rules &&
  opening === null;

/** SQL for `isCounted`, but for the opening. */
export const COUNTED_BUT_FOR_OPENING = `
  outcome IN ('win', 'draw') AND voided_sequence IS NULL AND origin <> 'fork' AND NOT has_bot AND NOT custom_rules`;
