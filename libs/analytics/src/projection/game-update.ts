import type { StoredEvent } from '@outflank/event-store';
import { isEvent, getOwn, PASS, POSITION_KEYS, turnFieldsOf } from '@outflank/rules';
import type { EventOf, GameEvent, GameType, Result } from '@outflank/rules';
import { keyMaker } from '../position-scope';
import { dateOf, isCounted, type GameRow, type SeatRow, type UnfinishedGame } from './game-row';
import type { MoveRows } from './move-rows';

/** Applies one game's events from a batch. It changes the row that it is given. */
export class GameUpdate {
  readonly wasCounted: boolean;
  /** Whether it ended before this batch, which can then only void it. */
  readonly hadEnded: boolean;
  /** All of its seats, if the batch has changed any. */
  seats: readonly SeatRow[] | null = null;
  private readonly keyOf: ((position: unknown) => string) | null;
  /** Null before the start, and in a game type that has no position keys. */
  private position: unknown;

  constructor(
    private readonly row: GameRow,
    private readonly gameType: GameType,
    private readonly moves: MoveRows,
  ) {
    const { variant, counted, unfinished } = row;
    const keys = POSITION_KEYS.of(gameType);
    this.wasCounted = counted;
    this.hadEnded = row.status === 'ended';
    this.keyOf = keys && unfinished ? keyMaker(keys, { variant, symmetric: unfinished.symmetric }) : null;
    this.position = unfinished?.board ? gameType.begin(unfinished.board) : null;
  }

  apply(event: StoredEvent): void {
    const { row } = this;
    const { sequence, at } = event;
    const known: GameEvent = event;
    if (isEvent(known, 'GameVoided')) row.voided_sequence = sequence;
    else if (!row.unfinished) return;
    else if (isEvent(known, 'PlayerJoined')) this.seat(row.unfinished, known.data);
    else if (isEvent(known, 'PlayerLeft')) this.unseat(row.unfinished, known.data);
    else if (isEvent(known, 'GameStarted')) this.start(known.data, at);
    else if (isEvent(known, 'GameEnded')) this.end(row.unfinished, known.data, event);
    else if (!isEvent(known, 'TimeGivenBack')) this.applyMove(event);
  }

  /** The row as it is to be stored. */
  finish(): GameRow {
    const { row, gameType, position } = this;
    row.counted = isCounted(row);
    if (row.unfinished && position !== null) {
      const view = { ...gameType.view(position, row.seats.split(','), {}) };
      row.unfinished.board = { position: view, next: null, ...gameType.hiddenState(position) };
    }
    return row;
  }

  private seat(state: UnfinishedGame, { seat, playerId, bot }: EventOf<'PlayerJoined'>['data']): void {
    const rating = getOwn(state.ratings, seat) ?? null;
    const taken = { game_id: this.row.id, seat, player_id: playerId, bot: bot?.id ?? null, rating };
    this.seats = state.seated = [...state.seated, { ...taken, score: null, won: null }];
    this.row.has_bot ||= bot !== null;
  }

  private unseat(state: UnfinishedGame, { seat }: EventOf<'PlayerLeft'>['data']): void {
    this.seats = state.seated = state.seated.filter((taken) => taken.seat !== seat);
  }

  private start(started: EventOf<'GameStarted'>['data'], at: string): void {
    const { row, keyOf } = this;
    row.status = 'playing';
    if (row.import_batch === null) Object.assign(row, dateOf(at));
    if (!keyOf) return;
    this.position = this.gameType.begin(started);
    this.moves.add(row.id, 0, null, null, at, keyOf(this.position));
  }

  private applyMove(event: StoredEvent): void {
    const { row, gameType, keyOf } = this;
    if (this.position !== null) this.position = gameType.evolve(this.position, event);
    const { ply, seat = null } = turnFieldsOf(event);
    if (ply === undefined) return;
    row.plies = ply;
    const move = event.type === 'TurnPassed' ? PASS : gameType.moveOf(event);
    this.moves.add(row.id, ply, seat, move, event.at, keyOf?.(this.position) ?? null);
  }

  private end({ seated }: UnfinishedGame, { outcome, reason, winners, score }: Result, event: StoredEvent): void {
    const { row } = this;
    row.status = 'ended';
    row.outcome = outcome;
    row.end_reason = reason;
    row.winner = winners[0] ?? null;
    row.ended_sequence = event.sequence;
    row.ended_at = event.at;
    row.unfinished = null;
    this.seats = seated.map((taken) => ({
      ...taken,
      score: getOwn(score ?? {}, taken.seat) ?? null,
      won: outcome === 'void' ? null : winners.includes(taken.seat),
    }));
  }
}
