import { Chance, gameEnded, PASS, seatsAfter } from '@outflank/rules';
import type { GameEvent, NextTurn, Seat, Situation } from '@outflank/rules';
import type { CheckedGame } from './checked-game';
import { PlyEffects, trimmed } from './effects';
import type { MovePlayed, PlyData } from './events';
import { Judge } from './judging';
import { isAction, START } from './move-text';
import { attemptOf, findAction, hasMove, seenBy } from './moves';
import type { Change } from './position';
import { laidOut } from './set-up';
import type { AfterMove, BoardGame } from './shape';
import type { MoveOutcome } from './spec';

type Now = Situation<BoardGame>;

/** The named seat, or the first after it that is still in the game. With no name, the one after the mover. */
function seatDue({ seats, slots, turn }: Now, named?: Seat): Seat {
  if (named === undefined) return seats[(seats.indexOf(turn) + 1) % seats.length] ?? turn;
  return [named, ...seatsAfter(slots.seats, named)].find((seat) => seats.includes(seat)) ?? turn;
}

/** The game as the first effect finds it. */
function afterMove(
  before: Now,
  played: string,
  position = before.position,
  { continues = false, next }: MoveOutcome = {},
): AfterMove {
  const { turn: mover, seats, memory, clock, slots } = before;
  const move = played === PASS || played === START || isAction(played) ? null : played;
  const [turn, ply] = [continues ? mover : seatDue(before, next), before.ply + Number(played !== START)];
  return {
    position,
    seats,
    turn,
    ply,
    midTurn: continues,
    memory,
    clock,
    slots,
    mover,
    move,
    played,
    before,
    continues,
  };
}

function nextTurnOf({ now, result, losses }: Judge): NextTurn {
  const next = result ? null : now.turn;
  const events: GameEvent[] = losses.map(({ seat, module, message, reason = 'loss-condition' }) => {
    // Between two seats, the result says why.
    const why = module !== undefined && now.slots.seats.length > 2 && { module, ...(message && { message }) };
    return { type: 'SeatEliminated', data: { seat, reason, ...why, next } };
  });
  if (result) events.push(gameEnded(result));
  return { next, events };
}

function endTurn(game: CheckedGame, effects: PlyEffects, chance: Chance): void {
  const { mover, before, continues } = effects.after;
  if (continues) effects.after = { ...effects.after, continues: false, midTurn: false, turn: seatDue(before) };
  const change = game.endTurn(effects.after, chance);
  if (change) effects.change(change);
  effects.runTriggers('turn');
  // Another turn that a rule gives counts for nothing if the mover could not use it.
  if (effects.next?.seat === mover && !hasMove(game, seenBy(effects.after, mover))) effects.next = null;
  if (effects.next) effects.after = { ...effects.after, turn: seatDue(before, effects.next.seat) };
}

/** All that follows a ply's own effects: the turn's end, the endings, and who is next. */
function settle(game: CheckedGame, effects: PlyEffects, chance: Chance): [PlyData, readonly GameEvent[]] {
  const { mover, before, played, slots, ply } = effects.after;
  const goesOn =
    effects.after.continues && (effects.next?.seat ?? mover) === mover && hasMove(game, seenBy(effects.after, mover));
  if (!goesOn) endTurn(game, effects, chance);

  const { after } = effects;
  const judge = new Judge(game, seenBy(after, after.turn));
  if (played === PASS && slots.stuck === 'lose' && !hasMove(game, before)) judge.loseStuck(mover);
  judge.askRules(after);
  judge.askGame(after);
  judge.limitPlies();
  judge.handOver(slots.stuck);

  const { next, events } = nextTurnOf(judge);
  const data: { -readonly [Key in keyof PlyData]: PlyData[Key] } = { ply, seat: mover, next };
  if (goesOn && next === mover) data.continues = true;
  else if (effects.next?.seat === next) data.nextBy = effects.next.module;
  if (judge.why !== undefined) data.why = judge.why;
  return [data, events.length === 0 ? effects.events : [...effects.events, ...events]];
}

export function play(game: CheckedGame, before: Now, move: string, chance: Chance): GameEvent[] {
  const found = isAction(move) ? findAction(before.slots, move) : undefined;
  const outcome: MoveOutcome & { change: Change } = found
    ? { change: {} }
    : game.apply(attemptOf(before, move), chance);
  const change = trimmed(outcome.change, before.position);
  const effects = new PlyEffects(afterMove(before, move, before.position.with(change), outcome), game.kinds, chance);
  if (found) effects.run(found.module, found.action);
  effects.runTriggers(found ? 'action' : 'move');
  const [data, events] = settle(game, effects, chance);
  const played: MovePlayed = { type: 'MovePlayed', data: Object.assign(data, { move }, change) };
  return [played, ...events];
}

export function pass(game: CheckedGame, before: Now, chance: Chance): GameEvent[] {
  const effects = new PlyEffects(afterMove(before, PASS), game.kinds, chance);
  effects.runTriggers('pass');
  const [data, events] = settle(game, effects, chance);
  return [{ type: 'TurnPassed', data }, ...events];
}

/** Gives the turn to `situation.turn`, unless that seat is stuck. */
function handOver(game: CheckedGame, situation: Now, stuck = situation.slots.stuck): NextTurn {
  const judge = new Judge(game, situation);
  judge.handOver(stuck);
  return nextTurnOf(judge);
}

export function start(game: CheckedGame, slots: Now['slots'], firstSeat: Seat | null, chance: Chance): GameEvent[] {
  const before = laidOut(game, slots, chance, firstSeat);
  const effects = new PlyEffects({ ...afterMove(before, START), turn: before.turn }, game.kinds, chance);
  effects.runTriggers('start');
  // The first seat is put on turn even if it has to pass.
  const { next, events } = handOver(
    game,
    seenBy(effects.after, before.turn),
    slots.stuck === 'skip' ? 'pass' : slots.stuck,
  );
  return [{ type: 'GameStarted', data: { position: before.position.write(), next } }, ...effects.events, ...events];
}

/** The turn of a seat that goes out ends as if by a pass, so that the next seat inherits nothing of it. */
export function autoAdvance(game: CheckedGame, situation: Now, interrupted?: Seat): NextTurn {
  if (interrupted === undefined) return handOver(game, situation);
  // A resignation stores no seed, so what is drawn here must follow from the game.
  const chance = new Chance(situation.ply);
  const after = { ...afterMove(seenBy(situation, interrupted), PASS), turn: situation.turn, ply: situation.ply };
  const effects = new PlyEffects(after, game.kinds, chance);
  effects.change(game.endTurn(after, chance) ?? {});
  const { next, events } = handOver(game, seenBy(effects.after, situation.turn));
  return { next, events: [...effects.events, ...events] };
}
