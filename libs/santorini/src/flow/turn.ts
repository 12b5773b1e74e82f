import { seatsAfter, type GameEvent, type Seat, type Situation } from '@outflank/rules';
import { nameOf, NOWHERE } from '../board/space';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import { otherSeat } from '../slots';
import { moverOf, newTurn, workerOf, type Effect, type Turn } from '../turn/effect';
import { searchAt } from '../turn/search-at';
import { drawBy, PLY_LIMIT, winBy } from '../turn/results';
import { outrightWinner, type TurnProgress, type TurnRules } from '../turn/turn-rules';
import { rulesOfTurn, withMemory } from './rules-of-turn';
import { turnOptionsOf } from './turn-options';
import { endedWith, eventsOf, transitionOf, type NextStage, type Transition } from './transition';
import { cardsInPlay, stateOf, type SantoriniState } from './state';

/** Advances to the first phase that offers a choice. `next` is null if the turn ends first. */
function advanceToChoice(
  rules: TurnRules,
  from: Turn,
  first: number,
): TurnProgress & { readonly next: NextStage | null } {
  let [turn, index] = [from, first];
  const effects: Effect[] = [];
  while (index < rules.plan.length) {
    const search = searchAt(rules, turn, index, true);
    if (rules.offered(turn, index).some((action) => search.canFinishWith(turn, index, action))) {
      const { kind, name: phase } = rules.phase(index);
      const at = rules.own?.written ? workerOf(turn) : moverOf(turn);
      const worker = at === NOWHERE ? null : nameOf(at);
      return {
        turn,
        effects,
        next: { next: turn.seat, stage: { kind, phase, optional: search.canFinishByPassing(turn, index), worker } },
      };
    }
    const left = leave(rules, turn, index, false);
    effects.push(...left.effects);
    ({ turn, index } = left);
  }
  return { turn, effects, next: null };
}

function leave(rules: TurnRules, turn: Turn, index: number, acted: boolean): TurnProgress & { readonly index: number } {
  const left = rules.leave(turn, index, acted);
  if (!left) throw new Error('The turn cannot be finished.');
  return left;
}

const canFinish = (rules: TurnRules, turn: Turn): boolean => searchAt(rules, turn, 0, false).canFinishFrom(turn, 0);

export function canTakeTurn(game: SantoriniState, seat: Seat): boolean {
  const turn = withMemory(newTurn(seat, game.board), game);
  return canFinish(rulesOfTurn(game, seat, game.board), turn);
}

/** Gives a seat its turn, unless the game is over before it can begin. */
export function openTurn(game: SantoriniState, seat: Seat): NextStage {
  const winner = outrightWinner(cardsInPlay(game), game.board);
  if (winner !== null) return endedWith(winBy(winner));
  const turn = withMemory(newTurn(seat, game.board), game);
  const rules = rulesOfTurn(game, seat, game.board);
  if (!canFinish(rules, turn)) return endedWith(winBy(otherSeat(seat), 'no-moves'));
  const { next, effects } = advanceToChoice(rules, turn, 0);
  if (!next || effects.length > 0) throw new Error('A turn must begin with a choice.');
  return next;
}

const stateAfter = (situation: Situation<Santorini>, { board, memory = situation.memory }: Turn): SantoriniState => ({
  ...stateOf(situation),
  board,
  memory,
});

/** Continues the turn after the command's own effects, through every phase that needs no choice. */
function continueTurn(situation: Situation<Santorini>, done: TurnProgress, acted: boolean): Transition {
  const { rules, index } = turnOptionsOf(situation);
  const { kind, need } = rules.phase(index);
  const repeats = acted && need === 'repeats';
  const left = repeats ? { turn: done.turn, effects: [], index } : leave(rules, done.turn, index, acted);
  const advanced = advanceToChoice(rules, left.turn, left.index);
  const { next } = advanced;
  const last = next ? { turn: advanced.turn, effects: [] } : rules.finish(advanced.turn);
  const effects = [done, left, advanced, last].flatMap((progress) => progress.effects);
  const passed: GameEvent[] = acted ? [] : [{ type: 'TurnPassed', data: {} }];
  const events = [...passed, ...eventsOf(situation.position.soFar, effects)];
  const after = stateAfter(situation, last.turn);

  const isWritten = last.turn.memory !== undefined;
  // The limit waits for the turn to end, unless the turn could go on for ever.
  const isPastLimit = isWritten && situation.ply + 1 >= PLY_LIMIT && (!next || (repeats && kind === 'move'));
  const limited = (stage: NextStage): NextStage =>
    isPastLimit && !stage.result ? endedWith(drawBy('ply-limit')) : stage;
  if (next) {
    const winner = isWritten ? outrightWinner(cardsInPlay(after), after.board) : null;
    return transitionOf(after, events, () => (winner === null ? limited(next) : endedWith(winBy(winner))));
  }
  const result = isWritten ? rules.judge(last.turn, 'turn') : null;
  const [nextSeat = situation.turn] = seatsAfter(situation.seats, situation.turn);
  const nextStage = (game: SantoriniState): NextStage =>
    result ? endedWith(result) : limited(openTurn(game, nextSeat));
  return transitionOf(after, events, nextStage, advanced.turn);
}

export function act(situation: Situation<Santorini>, { text }: Move): Transition {
  const { rules, soFar, index, offered } = turnOptionsOf(situation);
  const action = offered.get(text);
  if (!action) throw new Error(`No precondition refuses "${text}", yet the turn does not offer it.`);
  const done = rules.take(soFar, index, action);
  const { turn, effects, result } = done;
  if (!result) return continueTurn(situation, done, true);
  return transitionOf(stateAfter(situation, turn), eventsOf(soFar, effects), () => endedWith(result), turn);
}

export const decline = (situation: Situation<Santorini>): Transition =>
  continueTurn(situation, { turn: turnOptionsOf(situation).soFar, effects: [] }, false);
