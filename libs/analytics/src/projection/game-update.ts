import type { StoredEvent } from '@outflank/event-store';
import {
  isDrawEvent,
  isEvent,
  getOwn,
  memorize,
  PASS,
  placesOf,
  POSITION_KEYS,
  teamOf,
  turnFieldsOf,
  turnGoesOn,
} from '@outflank/rules';
import type { EventOf, GameEvent, GameType, Result, Rules, Seat } from '@outflank/rules';
import { KeyMaker } from '../position-scope';
import { writeTeams } from '../teams-column';
import { dateOf, isCounted, type GameRow, type SeatRow, type UnfinishedGame } from './game-row';
import type { MoveRows, PlyRow } from './move-rows';

/** Applies one game's events from a batch. It changes the row that it is given. */
export class GameUpdate {
  readonly wasCounted: boolean;
  /** Whether it ended before this batch, which can then only void it. */
  readonly hadEnded: boolean;
  readonly wasVoided: boolean;
  /** All of its seats, if the batch has changed any. */
  seats: readonly SeatRow[] | null = null;
  private readonly keys: KeyMaker | null;
  /** Null before the start, and in a game type that has no position keys. */
  private position: unknown;
  private turn: Seat | null = null;
  /** The latest ply, until the events that follow from it have all been applied. */
  private pending: PlyRow | null = null;

  constructor(
    private readonly row: GameRow,
    private readonly gameType: GameType,
    private readonly moves: MoveRows,
    /** For the places in a game of three seats or more. Null in any other, and where a module is not loaded. */
    private readonly rules: Rules | null,
  ) {
    const { variant, counted, unfinished } = row;
    const keys = POSITION_KEYS.of(gameType);
    this.wasCounted = counted;
    this.hadEnded = row.status === 'ended';
    this.wasVoided = row.voided_sequence !== null;
    const { symmetric = false, wholeState = false } = unfinished ?? {};
    this.keys = keys && unfinished ? new KeyMaker(gameType, keys, { variant, symmetric, wholeState }) : null;
    this.position = unfinished?.board ? gameType.begin(unfinished.board) : null;
  }

  apply(event: StoredEvent): void {
    const { row } = this;
    const { sequence, at } = event;
    const known: GameEvent = event;
    if (isEvent(known, 'GameVoided')) row.voided_sequence ??= sequence;
    else if (!row.unfinished) return;
    else if (isEvent(known, 'PlayerJoined')) this.seat(row.unfinished, known.data);
    else if (isEvent(known, 'PlayerLeft')) this.unseat(row.unfinished, known.data);
    else if (isEvent(known, 'GameStarted')) this.start(known.data, at);
    else if (isEvent(known, 'GameEnded')) this.end(row.unfinished, known.data, event);
    else if (!isEvent(known, 'TimeGivenBack') && !isDrawEvent(known)) this.applyMove(row.unfinished, event);
    if (event.endsCommand && row.unfinished) this.savePly(row.unfinished);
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
    const teams = state.setup?.teams;
    const team = teams ? writeTeams([teamOf(teams, seat)]) : null;
    const taken = { game_id: this.row.id, seat, player_id: playerId, bot: bot?.id ?? null, rating, team };
    this.seats = state.seated = [...state.seated, { ...taken, score: null, won: null }];
    this.row.has_bot ||= bot !== null;
  }

  private unseat(state: UnfinishedGame, { seat }: EventOf<'PlayerLeft'>['data']): void {
    this.seats = state.seated = state.seated.filter((taken) => taken.seat !== seat);
  }

  private start(started: EventOf<'GameStarted'>['data'], at: string): void {
    const { row, keys } = this;
    row.status = 'playing';
    if (row.import_batch === null) Object.assign(row, dateOf(at));
    if (!keys) return;
    this.position = this.gameType.begin(started);
    this.turn = started.next;
    this.pending = { ply: 0, turn: 0, seat: null, move: null, at };
  }

  private applyMove(state: UnfinishedGame, event: StoredEvent): void {
    const { row, gameType } = this;
    const known: GameEvent = event;
    const { ply, seat = null, next = this.turn } = turnFieldsOf(event);
    if (ply !== undefined) this.savePly(state);
    this.turn = next;
    if (this.position !== null) {
      this.position = gameType.evolve(this.position, event);
      if (isEvent(known, 'ModuleStateSet')) state.memory = memorize(state.memory ?? {}, known);
    }
    if (isEvent(known, 'SeatEliminated')) this.putOut(state, known.data);
    const isNewTurn = !state.turnPly;
    if (ply !== undefined) state.turnPly = { type: event.type, data: event.data };
    if (state.turnPly && !turnGoesOn(state.turnPly, event, gameType)) state.turnPly = null;
    if (ply === undefined) return;
    row.turns = (row.turns ?? row.plies) + Number(isNewTurn);
    row.plies = ply;
    const move = event.type === 'TurnPassed' ? PASS : gameType.moveOf(event);
    this.pending = { ply, turn: row.turns, seat, move, at: event.at };
  }

  private putOut(state: UnfinishedGame, { seat, reason }: EventOf<'SeatEliminated'>['data']): void {
    state.out = [...(state.out ?? []), [seat, reason, this.row.plies]];
    this.seats = state.seated = state.seated.map((taken) =>
      taken.seat === seat ? { ...taken, out_reason: reason } : taken,
    );
  }

  private savePly({ memory = {}, seated, wholeState }: UnfinishedGame): void {
    const { row, pending, keys, position, turn } = this;
    if (!pending) return;
    this.pending = null;
    const isIn = (seat: Seat): boolean => !seated.some((taken) => taken.seat === seat && taken.out_reason);
    const state = { position, memory, turn, seats: wholeState ? row.seats.split(',').filter(isIn) : [] };
    const boardKey = keys && !keys.isBoardAlone(state) ? keys.ofBoard(position) : null;
    this.moves.add(row.id, pending, keys?.ofPosition(state) ?? null, boardKey);
  }

  private end(state: UnfinishedGame, result: Result, event: StoredEvent): void {
    const { row } = this;
    const { outcome, reason, winners, score, module = null, part = null } = result;
    const setup = state.setup ?? { seats: row.seats.split(',') };
    const gone = state.out ?? [];
    const out = Object.fromEntries(gone.map(([seat, why]) => [seat, why]));
    const outAt = Object.fromEntries(gone.map(([seat, , ply]) => [seat, ply]));
    const places = placesOf({ setup, result, out, outAt }, this.rules);
    const leaders = setup.seats.filter((seat) => places[seat] === 1);
    this.savePly(state);
    row.status = 'ended';
    row.outcome = outcome;
    row.end_reason = reason;
    row.end_module = module;
    row.end_part = part;
    row.leaders = leaders.length > 0 && leaders.length < setup.seats.length ? leaders.join() : null;
    row.ended_sequence = event.sequence;
    row.ended_at = event.at;
    row.unfinished = null;
    this.seats = state.seated.map((taken) => ({
      ...taken,
      score: getOwn(score ?? {}, taken.seat) ?? null,
      won: outcome === 'void' ? null : winners.includes(taken.seat),
      place: getOwn(places, taken.seat) ?? null,
    }));
  }
}
