import { seatsAfter, type GameEvent, type Seat, type Situation } from '@outflank/rules';
import { nameOf } from '../board/space';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import { newTurn, type Effect, type Turn } from '../turn/effect';
import { TurnSearch } from '../turn/search';
import { outrightWinner, TurnRules, type TurnProgress } from '../turn/turn-rules';
import { turnOptionsOf } from './turn-options';
import { eventsOf, transitionOf, wonBy, type NextStage, type Transition } from './transition';
import { cardsInPlay, stateOf, type SantoriniState } from './state';

/** Advances to the first phase that offers a choice. `next` is null if the turn ends first. */
function advanceToChoice(
  rules: TurnRules,
  from: Turn,
  first: number,
): TurnProgress & { readonly next: NextStage | null } {
  let turn = from;
  const effects: Effect[] = [];
  for (let index = first; index < rules.plan.length; index++) {
    const search = TurnSearch.at(rules, turn, index, true);
    if (rules.offered(turn, index).some((action) => search.canFinishWith(turn, index, action))) {
      const { kind, name: phase } = rules.phase(index);
      const worker = turn.step && nameOf(turn.step.to);
      return {
        turn,
        effects,
        next: { next: turn.seat, stage: { kind, phase, optional: search.canFinishByPassing(turn, index), worker } },
      };
    }
    const left = leave(rules, turn, index);
    effects.push(...left.effects);
    turn = left.turn;
  }
  return { turn, effects, next: null };
}

function leave(rules: TurnRules, turn: Turn, index: number): TurnProgress {
  const left = rules.leave(turn, index);
  if (!left) throw new Error('The turn cannot be finished.');
  return left;
}

const canFinish = (rules: TurnRules, turn: Turn): boolean =>
  TurnSearch.at(rules, turn, 0, false).canFinishFrom(turn, 0);

export const canTakeTurn = (game: SantoriniState, seat: Seat): boolean =>
  canFinish(new TurnRules(seat, cardsInPlay(game)), newTurn(seat, game.board));

/** Gives a seat its turn, unless the game is over before it can begin. */
export function openTurn(game: SantoriniState, seat: Seat): NextStage {
  const cards = cardsInPlay(game);
  const winner = outrightWinner(cards, game.board);
  if (winner !== null) return wonBy([winner], 'win-condition');
  const [rules, turn] = [new TurnRules(seat, cards), newTurn(seat, game.board)];
  if (!canFinish(rules, turn))
    return wonBy(
      game.seats.filter((other) => other !== seat),
      'no-moves',
    );
  const { next, effects } = advanceToChoice(rules, turn, 0);
  if (!next || effects.length > 0) throw new Error('A turn must begin with a choice.');
  return next;
}

/** Continues the turn after the command's own effects, through every phase that needs no choice. */
function continueTurn(
  situation: Situation<Santorini>,
  done: TurnProgress,
  staysInPhase: boolean,
  first: readonly GameEvent[],
): Transition {
  const { rules, index } = turnOptionsOf(situation);
  const left = staysInPhase ? { turn: done.turn, effects: [] } : leave(rules, done.turn, index);
  const advanced = advanceToChoice(rules, left.turn, staysInPhase ? index : index + 1);
  const { next } = advanced;
  const last = next ? { turn: advanced.turn, effects: [] } : rules.finish(advanced.turn);
  const effects = [done, left, advanced, last].flatMap((progress) => progress.effects);
  const events = [...first, ...eventsOf(situation.position.soFar, effects)];
  const after = { ...stateOf(situation), board: last.turn.board };
  if (next) return transitionOf(after, events, () => next);
  const [nextSeat = situation.turn] = seatsAfter(situation.seats, situation.turn);
  return transitionOf(after, events, (game) => openTurn(game, nextSeat), advanced.turn);
}

export function act(situation: Situation<Santorini>, { text }: Move): Transition {
  const { rules, index, offered } = turnOptionsOf(situation);
  const action = offered.get(text);
  if (!action) throw new Error(`No precondition refuses "${text}", yet the turn does not offer it.`);
  const { soFar } = situation.position;
  const { turn, winner } = rules.take(soFar, action);
  if (winner === null)
    return continueTurn(situation, { turn, effects: action.effects }, rules.phase(index).need === 'repeats', []);
  const after = { ...stateOf(situation), board: turn.board };
  return transitionOf(after, eventsOf(soFar, action.effects), () => wonBy([winner], 'win-condition'), turn);
}

export function decline(situation: Situation<Santorini>): Transition {
  return continueTurn(situation, { turn: situation.position.soFar, effects: [] }, false, [
    { type: 'TurnPassed', data: {} },
  ]);
}
