import type { NextTurn, Situation } from '@outflank/rules';
import { seatAfter } from '../seats';
import type { Position, Santorini } from '../shape';
import { isExtraTurn, isTurnStage, type TurnStage } from '../stage';
import { searchAt } from '../turn/search-at';
import { continueDraft } from './draft';
import { openTurn, withdraw } from './open-turn';
import { rulesOfTurn, withMemory } from './rules-of-turn';
import { placeOrPlay } from './set-up';
import { stateOf, type SantoriniState } from './state';
import { precededBy, toEvents, type NextStage } from './transition';
import { continueFrom } from './turn';

/** The mover goes on without the seat that left. A turn that needed its workers ends where it is. */
function resumeTurn(game: SantoriniState, position: Position, stage: TurnStage): NextStage {
  const soFar = withMemory({ ...position.soFar, board: game.board }, game);
  const rules = rulesOfTurn(game, soFar.seat, soFar.start, { isExtra: isExtraTurn(stage) });
  const index = rules.plan.findIndex(({ name }) => name === stage.phase);
  const hasLostWorker = rules.isExtra && soFar.step !== null && !game.board.workerAt(soFar.step.to);
  return !hasLostWorker && searchAt(rules, soFar, index, false).canFinishFrom(soFar, index)
    ? continueFrom({ game, rules, soFar }, { turn: soFar, effects: [], index })
    : openTurn(game, seatAfter(game.seats, soFar.seat));
}

function nextStage(game: SantoriniState, { position, turn }: Situation<Santorini>): NextStage {
  const { stage, soFar } = position;
  if (stage.kind === 'draft') return continueDraft(game, stage);
  if (!isTurnStage(stage)) return placeOrPlay(game);
  return soFar.seat === turn ? resumeTurn(game, position, stage) : openTurn(game, turn);
}

/** When one of three has resigned or run out of time, its workers leave and the others play on. */
export function autoAdvance(situation: Situation<Santorini>): NextTurn {
  const out = Object.keys(situation.position.cards).find((seat) => !situation.seats.includes(seat));
  if (out === undefined) return { next: situation.turn, events: [] };
  const { game, events } = withdraw(stateOf(situation), out);
  const transition = precededBy(events, nextStage(game, situation));
  return { next: transition.next, events: toEvents(transition, {}) };
}
