import type { Chance, Situation } from '@outflank/rules';
import type { Space } from '../board/space';
import type { Move } from '../move';
import { seatsFrom } from '../seats';
import type { Santorini } from '../shape';
import { openTurn } from './open-turn';
import { afterReassigning } from './reassign';
import { cardsInPlay, stateOf, type SantoriniState } from './state';
import { eventsOf, transitionOf, type NextStage, type Transition } from './transition';

/** How many workers a seat places, or a team. */
export const WORKERS_EACH = 2;

/** The next worker to be placed, or else the first turn. */
export function placeOrPlay(game: SantoriniState): NextStage {
  const { board, seats, starter, slots } = game;
  const first = cardsInPlay(game).find(({ power }) => power.placesFirst)?.seat ?? starter;
  const placer = seatsFrom(seats, first).find((seat) => board.workersOf(seat).length < WORKERS_EACH);
  if (placer !== undefined && !slots.board) return { next: placer, stage: { kind: 'place' } };
  return openTurn(game, seatsFrom(seats, starter)[0] ?? starter);
}

export const afterDealing = (game: SantoriniState): NextStage => afterReassigning(game, null, placeOrPlay);

/** The free spaces that the cards of the placer and any partner allow, and of those, the ones that leave room for the rest. */
export function placings(situation: Situation<Santorini>): { allowed: Space[]; legal: Space[] } {
  const { board } = situation.position;
  const cards = cardsInPlay(stateOf(situation)).filter(({ seat }) => board.teamOf(situation.turn).includes(seat));
  const free = board.spaces.filter((space) => board.isFree(space));
  const mayPlace = (space: Space, placed: readonly Space[]): boolean =>
    !placed.includes(space) && cards.every(({ power }) => power.mayPlace?.(space, placed) ?? true);
  const canFinish = (placed: readonly Space[]): boolean =>
    placed.length >= WORKERS_EACH || free.some((space) => mayPlace(space, placed) && canFinish([...placed, space]));
  const placed = board.workersOf(situation.turn).map(({ at }) => at);
  const allowed = free.filter((space) => mayPlace(space, placed));
  return { allowed, legal: allowed.filter((space) => canFinish([...placed, space])) };
}

export function place(situation: Situation<Santorini>, { to: space }: Move, chance: Chance): Transition {
  const { board, soFar } = situation.position;
  const owner = board.ownerFor(situation.turn);
  const events = eventsOf(soFar, [{ type: 'WorkerPlaced', owner, space }]);
  return transitionOf({ ...stateOf(situation, chance), board: board.withWorker(owner, space) }, events, placeOrPlay);
}
