import { gameEnded, PASS, seatsAfter, turnFieldsOf } from '@outflank/rules';
import type { Chance, FinishedGame, GameEvent, NextTurn, Seat, Situation } from '@outflank/rules';
import { moveIn, type MovePlayed } from './events';
import { legalMoves } from './moves';
import { Position } from './position';
import type { AfterMove, BoardGame, BoardGameSpec, Verdict } from './spec';
import { resultOf, resultOfStandstill } from './verdict';

type Slots = BoardGame['slots'];

/** Gives the turn to `situation.turn`, unless nobody can move. */
export function handOver(spec: BoardGameSpec, situation: Situation<BoardGame>): NextTurn {
  const { turn: next, seats } = situation;
  const canMove = (turn: Seat): boolean => turn !== next && spec.moves({ ...situation, turn }).length > 0;
  if (legalMoves(spec, situation).length > 0 || seats.some(canMove)) return { next, events: [] };
  return { next: null, events: [gameEnded(resultOfStandstill(spec, situation))] };
}

function settle(spec: BoardGameSpec, after: AfterMove): NextTurn {
  const verdict = spec.result(after);
  return verdict ? { next: null, events: [gameEnded(resultOf(spec, verdict, after))] } : handOver(spec, after);
}

function afterMove(before: Situation<BoardGame>, move: string, position: Position, next?: Seat): AfterMove {
  const { turn: mover, seats, ply, memory, clock, slots } = before;
  const turn = next !== undefined && seats.includes(next) ? next : (seatsAfter(seats, mover)[0] ?? mover);
  return { position, turn, seats, ply: ply + 1, memory, clock, slots, mover, move };
}

export function start(spec: BoardGameSpec, slots: Slots, firstSeat: Seat | null, chance: Chance): GameEvent[] {
  const { seats } = slots;
  const { grid, ...placed } = spec.setup({ slots, seats, chance });
  const position = Position.read({ ...grid.layout, seats, symbols: spec.symbols, pieces: {} }).with(placed);
  const turn = firstSeat ?? seats[0] ?? '';
  const { next, events } = handOver(spec, { position, turn, seats, ply: 0, memory: {}, clock: null, slots });
  return [{ type: 'GameStarted', data: { position: position.write(), next } }, ...events];
}

export function play(spec: BoardGameSpec, before: Situation<BoardGame>, move: string, chance: Chance): GameEvent[] {
  const { pieces, levels, state, next: named } = spec.apply({ ...before, move }, chance);
  const change = { ...(pieces && { pieces }), ...(levels && { levels }), ...(state !== undefined && { state }) };
  const after = afterMove(before, move, before.position.with(change), named);
  const { next, events } = settle(spec, after);
  const played: MovePlayed = { type: 'MovePlayed', data: { ply: after.ply, seat: after.mover, move, ...change, next } };
  return [played, ...events];
}

export function pass(spec: BoardGameSpec, before: Situation<BoardGame>): GameEvent[] {
  const after = afterMove(before, PASS, before.position);
  const { next, events } = settle(spec, after);
  return [{ type: 'TurnPassed', data: { ply: after.ply, seat: after.mover, next } }, ...events];
}

/** Asks the game again, since the log holds a result and not its sentence. */
export function verdictOf(spec: BoardGameSpec, finished: FinishedGame<BoardGame>, slots: Slots): Verdict | null {
  const { position, seats, memory, lastPly } = finished;
  const { ply, seat } = lastPly ? turnFieldsOf(lastPly) : {};
  if (!lastPly || ply === undefined || seat === undefined) return null;
  const before = { position, turn: seat, seats, ply: ply - 1, memory, clock: null, slots };
  return spec.result(afterMove(before, moveIn(lastPly) || PASS, position));
}
