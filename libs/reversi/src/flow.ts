import { Chance, gameEnded, keysIn, memorize, PARTNER_OUT, PASS, seatsAfter } from '@outflank/rules';
import type { GameEvent, NextTurn, Seat, Situation } from '@outflank/rules';
import { findAction, isAction, PLACE, START, type ActionMove, type Move } from './action-move';
import { discOf } from './board/cell';
import type { Square } from './board/square';
import { PlyEffects } from './effects';
import { judge, without } from './endings';
import { view, type ActionTaken, type DiscPlaced, type WhoIsNext } from './events';
import { flipsOf } from './flips';
import { historyAfterPly, historyAfterTurn } from './history';
import { hasMove } from './moves';
import { finalResult } from './scoring';
import { laidOut } from './set-up';
import { REVERSI, turnOf, type Reversi } from './shape';
import type { Slots, Turn } from './slots';

/** Field by field, which is several times as fast as a spread. */
const seenBy = ({ board, placed, seats, memory, slots }: Turn, seat: Seat): Turn => ({
  board,
  placed,
  seat,
  seats,
  memory,
  slots,
});

const startingWith = (seats: readonly Seat[], seat: Seat): Seat[] => [seat, ...seatsAfter(seats, seat).slice(0, -1)];

/** Offers the turn to the first of `order`, after `plies` plies. The server may pass for `passes` seats in a row. */
function handOver(turn: Turn, order: readonly Seat[], plies: number, chance: Chance, passes: number): NextTurn {
  const { stuck } = turn.slots;
  const asked = stuck === 'end' ? order.slice(0, 1) : order;
  const able = asked.findIndex((seat) => hasMove(seenBy(turn, seat)));
  const [next] = order;
  if (able < 0 || next === undefined) return { next: null, events: [gameEnded(finalResult(turn))] };
  const isPassedFor = able > 0 && stuck === 'auto-pass' && passes > 0;
  return { next, events: isPassedFor ? passing(seenBy(turn, next), plies + 1, chance, passes - 1) : [] };
}

/** Whether a rule has named the mover as next. If the mover cannot move, that counts for nothing. */
function keepsTurn(effects: PlyEffects): boolean {
  if (effects.next?.seat !== effects.turn.seat) return false;
  if (!hasMove(effects.turn)) effects.next = null;
  return effects.next !== null;
}

/** All that follows a ply: its triggers, those of the turn's end, the endings, and who is next. */
function settle(effects: PlyEffects, plies: number, passes: number): { who: WhoIsNext; events: readonly GameEvent[] } {
  const { seat, seats, slots } = effects.turn;
  const hasHistory = slots.history.length > 0;
  if (hasHistory) effects.apply(REVERSI, historyAfterPly(effects.turn, effects.ply));
  if (slots.triggers.length > 0) effects.runPlyTriggers();
  const turnEnds = !keepsTurn(effects);
  if (turnEnds && slots.triggers.length > 0) effects.runTurnTriggers();
  const { out, result, losses } = judge(effects.turn, effects.ply, plies);
  if (turnEnds && hasHistory && !result) effects.apply(REVERSI, historyAfterTurn(effects.turn));
  if (turnEnds) keepsTurn(effects);

  const named = effects.next && !out.includes(effects.next.seat) ? effects.next : null;
  const order = named ? startingWith(seats, named.seat) : seatsAfter(seats, seat);
  const left = out.length > 0 ? order.filter((each) => !out.includes(each)) : order;
  const { next, events } = result
    ? { next: null, events: [gameEnded(result)] }
    : handOver(without(effects.turn, out), left, plies, effects.chance, passes);
  const eliminated = out.map((each) => {
    const loss = losses?.find((found) => found.seat === each);
    // Between two seats, the result says why.
    const why = loss &&
      slots.seats.length > 2 && { module: loss.module, ...(loss.message && { message: loss.message }) };
    return {
      type: 'SeatEliminated',
      data: { seat: each, reason: loss ? 'loss-condition' : PARTNER_OUT, ...why, next },
    };
  });
  const who = named && next !== null ? { next, nextBy: named.module } : { next };
  const own = effects.events;
  return { who, events: own.length + out.length === 0 ? events : [...own, ...eliminated, ...events] };
}

export function start(slots: Slots, firstSeat: Seat | null, chance: Chance): GameEvent[] {
  const turn = laidOut(slots);
  const drawn = slots.draw?.(turn, firstSeat, chance) ?? { board: turn.board, seat: firstSeat ?? turn.seat };
  // A drawn opening may have turned an extra disc.
  const board = drawn.board.setAll(slots.extraDiscs.flatMap((discs) => discs(slots.size)));
  const before = { ...turn, board, seat: drawn.seat };
  const effects = new PlyEffects(before, { action: START, before, squares: [], flips: [] }, chance);
  if (slots.history.length > 0) effects.apply(REVERSI, historyAfterPly(before, effects.ply));
  effects.runPlyTriggers();
  const { next, events } = handOver(
    effects.turn,
    startingWith(slots.seats, drawn.seat),
    0,
    chance,
    slots.seats.length - 1,
  );
  const position = view({ board, placed: 0 }, slots.seats, {});
  return [{ type: 'GameStarted', data: { position, next } }, ...effects.events, ...events];
}

function placing(before: Turn, square: Square, ply: number, chance: Chance): GameEvent[] {
  const { seat, seats, slots } = before;
  const flips = flipsOf(before, square);
  const placement = { square, flips };
  const board = before.board.fill([square, ...flips], discOf(seat));
  const moved = { board, placed: before.placed + 1, seat, seats, memory: before.memory, slots };
  const remembered: GameEvent[] = [];
  for (const remember of slots.remembers) remembered.push(...remember(moved, placement));
  const after = remembered.length === 0 ? moved : { ...moved, memory: remembered.reduce(memorize, moved.memory) };

  const effects = new PlyEffects(after, { action: PLACE, before, squares: [square], flips }, chance);
  const { flipTo } = slots;
  if (flipTo)
    effects.perform(keysIn(slots, 'flipTo')[0] ?? '', [
      { set: flips.map((disc) => [disc, flipTo(before, placement, disc)]) },
    ]);
  const { who, events } = settle(effects, ply, seats.length - 1);
  const data: DiscPlaced['data'] = {
    ply,
    seat,
    square: square.name,
    flipped: flips.map(({ name }) => name),
    next: who.next,
  };
  return [
    { type: 'DiscPlaced', data: who.nextBy === undefined ? data : { ...data, ...who } },
    ...remembered,
    ...events,
  ];
}

function acting(before: Turn, { verb, squares, name }: ActionMove, ply: number, chance: Chance): GameEvent[] {
  const found = findAction(before.slots, verb);
  if (!found) throw new RangeError(`There is no action ${verb}.`);
  const { action, module } = found;
  const effects = new PlyEffects(before, { action: verb, before, squares, flips: [] }, chance);
  effects.perform(module, action.effects(before, effects.ply, chance));
  const { who, events } = settle(effects, ply, before.seats.length - 1);
  const taken: ActionTaken = { type: 'ActionTaken', data: { ply, seat: before.seat, move: name, module, ...who } };
  return [taken, ...events];
}

function passing(before: Turn, ply: number, chance: Chance, passes: number): GameEvent[] {
  const effects = new PlyEffects(before, { action: PASS, before, squares: [], flips: [] }, chance);
  const { who, events } = settle(effects, ply, passes);
  return [{ type: 'TurnPassed', data: { ply, seat: before.seat, ...who } }, ...events];
}

export function play(situation: Situation<Reversi>, move: Move, chance: Chance): GameEvent[] {
  const [before, ply] = [turnOf(situation, situation.turn), situation.ply + 1];
  return isAction(move) ? acting(before, move, ply, chance) : placing(before, move, ply, chance);
}

export const pass = (situation: Situation<Reversi>, chance: Chance): GameEvent[] =>
  passing(turnOf(situation, situation.turn), situation.ply + 1, chance, situation.seats.length - 1);

export function autoAdvance(situation: Situation<Reversi>): NextTurn {
  const { turn, seats, ply, slots } = situation;
  // A resignation stores no seed and puts one seat out, so a pass that could set off a rule is left to its seat.
  const passes = slots.triggers.length + slots.endings.length > 0 ? 0 : seats.length - 1;
  return handOver(turnOf(situation, turn), startingWith(seats, turn), ply, new Chance(0), passes);
}
