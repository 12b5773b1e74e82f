import { gameEnded, memorize, seatsAfter } from '@outflank/rules';
import type { Chance, EventOf, GameEvent, NextTurn, Seat, Situation } from '@outflank/rules';
import { discOf } from './board/cell';
import type { Square } from './board/square';
import { view, type DiscPlaced } from './events';
import { flipsOf, hasMove } from './moves';
import { counts, finalResult } from './scoring';
import { laidOut } from './set-up';
import { turnOf, type Reversi } from './shape';
import type { Slots, Turn } from './slots';

const turnPassed = (ply: number, seat: Seat, next: Seat | null): EventOf<'TurnPassed'> => ({
  type: 'TurnPassed',
  data: { ply, seat, next },
});

/** Field by field, which is several times as fast as a spread. */
const seenBy = ({ board, placed, seats, memory, slots }: Turn, seat: Seat): Turn => ({
  board,
  placed,
  seat,
  seats,
  memory,
  slots,
});

/** Offers the turn to the first of `order`, after `ply` plies. */
function handOver(turn: Turn, order: readonly Seat[], ply: number): NextTurn {
  const { stuck } = turn.slots;
  const asked = stuck === 'end' ? order.slice(0, 1) : order;
  const able = asked.findIndex((seat) => hasMove(seenBy(turn, seat)));
  if (able < 0) return { next: null, events: [gameEnded(finalResult(turn))] };
  const passedFor = stuck === 'auto-pass' ? order.slice(0, able) : [];
  return {
    next: order[0] ?? null,
    events: passedFor.map((seat, index) => turnPassed(ply + index + 1, seat, order[index + 1] ?? null)),
  };
}

function startingWith(seats: readonly Seat[], seat: Seat): Seat[] {
  return [seat, ...seatsAfter(seats, seat).slice(0, -1)];
}

export function start(slots: Slots, firstSeat: Seat | null, chance: Chance): GameEvent[] {
  const turn = laidOut(slots);
  const drawn = slots.draw?.(turn, firstSeat, chance) ?? { board: turn.board, seat: firstSeat ?? turn.seat };
  // A drawn opening may have turned an extra disc.
  const board = drawn.board.setAll(slots.extraDiscs.flatMap((discs) => discs(slots.size)));
  const { next, events } = handOver({ ...turn, board }, startingWith(slots.seats, drawn.seat), 0);
  return [{ type: 'GameStarted', data: { position: view({ board, placed: 0 }, slots.seats), next } }, ...events];
}

export function play(situation: Situation<Reversi>, square: Square): GameEvent[] {
  const { turn: seat, seats, slots } = situation;
  const ply = situation.ply + 1;
  const before = turnOf(situation, seat);
  const flips = flipsOf(before, square);
  const placement = { square, flips };
  const board = before.board.fill([square, ...flips], discOf(seat));
  const moved = { board, placed: before.placed + 1, seat, seats, memory: before.memory, slots };
  const remembered = slots.remembers.flatMap((remember) => remember(moved, placement));
  const after = remembered.length === 0 ? moved : { ...moved, memory: remembered.reduce(memorize, moved.memory) };

  const { next, events } = slots.wins.some((wins) => wins(after, placement))
    ? {
        next: null,
        events: [gameEnded({ outcome: 'win', reason: 'win-condition', winners: [seat], score: counts(after) })],
      }
    : handOver(after, seatsAfter(seats, seat), ply);
  const placed: DiscPlaced = {
    type: 'DiscPlaced',
    data: { ply, seat, square: square.name, flipped: flips.map(({ name }) => name), next },
  };
  return [placed, ...remembered, ...events];
}

export function pass(situation: Situation<Reversi>): GameEvent[] {
  const { turn: seat, seats, ply } = situation;
  const { next, events } = handOver(turnOf(situation, seat), seatsAfter(seats, seat), ply + 1);
  return [turnPassed(ply + 1, seat, next), ...events];
}

export function autoAdvance(situation: Situation<Reversi>): NextTurn {
  return handOver(turnOf(situation, situation.turn), startingWith(situation.seats, situation.turn), situation.ply);
}
