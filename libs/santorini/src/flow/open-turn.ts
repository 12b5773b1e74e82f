import type { EventOf, GameEvent, Seat } from '@outflank/rules';
import { nameOf } from '../board/space';
import { seatAfter } from '../seats';
import { newTurn, type Turn } from '../turn/effect';
import { winBy } from '../turn/results';
import { searchAt } from '../turn/search-at';
import { outrightWinner, type TurnRules } from '../turn/turn-rules';
import { advanceToChoice } from './advance';
import { afterReassigning } from './reassign';
import { rulesOfTurn, withMemory } from './rules-of-turn';
import { cardsInPlay, type SantoriniState } from './state';
import { endedWith, precededBy, type NextStage } from './transition';

const canFinish = (rules: TurnRules, turn: Turn): boolean => searchAt(rules, turn, 0, false).canFinishFrom(turn, 0);

export function canTakeTurn(game: SantoriniState, seat: Seat): boolean {
  const turn = withMemory(newTurn(seat, game.board), game);
  return canFinish(rulesOfTurn(game, seat, game.board), turn);
}

/** Null if the turn cannot be finished. */
function firstChoice(game: SantoriniState, seat: Seat, isExtra: boolean): NextStage | null {
  const turn = withMemory(newTurn(seat, game.board), game);
  const rules = rulesOfTurn(game, seat, game.board, { isExtra });
  if (!canFinish(rules, turn)) return null;
  const { next, effects } = advanceToChoice(rules, turn, 0);
  if (!next || effects.length > 0) throw new Error('A turn must begin with a choice.');
  return next;
}

/** Takes the workers of a seat that is out off the board. */
export function withdraw(game: SantoriniState, owner: Seat): { game: SantoriniState; events: GameEvent[] } {
  const { board, seats } = game;
  const removed = board
    .workersOf(owner)
    .map(({ at }) => ({ type: 'WorkerRemoved', data: { owner, space: nameOf(at) } }));
  return {
    game: {
      ...game,
      board: board.withWorkers(board.workers.filter((worker) => worker.owner !== owner)),
      seats: seats.filter((seat) => seat !== owner),
    },
    events: [...removed, { type: 'SeatWithdrawn', data: { owner } }],
  };
}

/** Puts one of three out, and goes on with the other two. */
export function eliminate(
  game: SantoriniState,
  why: Pick<EventOf<'SeatEliminated'>['data'], 'seat' | 'reason' | 'module' | 'message'>,
  goOn: (game: SantoriniState) => NextStage,
): NextStage {
  const left = withdraw(game, why.seat);
  return precededBy([{ type: 'SeatEliminated', data: why }, ...left.events], goOn(left.game));
}

/** A seat that cannot take its turn is out, and the game ends unless two enemies are left. */
function stuck(game: SantoriniState, seat: Seat): NextStage {
  const next = seatAfter(game.seats, seat);
  if (game.seats.length !== 3) return endedWith(winBy(game.board, next, 'no-moves'));
  return eliminate(game, { seat, reason: 'no-moves' }, (left) => openTurn(left, next));
}

/** Gives a seat its turn, unless the game is over before it can begin. */
export function openTurn(game: SantoriniState, seat: Seat): NextStage {
  const winner = outrightWinner(cardsInPlay(game), game.board);
  if (winner !== null) return endedWith(winBy(game.board, winner));
  return afterReassigning(game, seat, (now) => firstChoice(now, seat, false) ?? stuck(now, seat));
}

/** Null unless the turn has earned an extra one, which can be played. */
export function openExtraTurn(game: SantoriniState, { own }: TurnRules, finished: Turn): NextStage | null {
  if (!own?.power.extraTurn?.isEarnedBy(finished)) return null;
  const next = firstChoice(game, finished.seat, true);
  return next && precededBy([{ type: 'ExtraTurnEarned', data: { owner: own.seat, card: own.self.key } }], next);
}
