import { gameEnded, seatsAfter, type GameEvent, type Seat, type Situation } from '@outflank/rules';
import { Board } from '../board/board';
import { SPACES, type Space } from '../board/space';
import { cardsDealtTo, cardTextsOf } from '../dealing';
import type { Move } from '../move';
import { view } from '../position';
import type { Santorini } from '../shape';
import { SEATS, type Slots } from '../slots';
import { eventsOf, transitionOf, type NextStage, type Transition } from './transition';
import { cardsInPlay, updateCardStates, stateOf, type SantoriniState } from './state';
import { openTurn } from './turn';

/** How many workers a seat places. */
export const WORKERS_EACH = 2;

export function start(slots: Slots, firstSeat: Seat | null): GameEvent[] {
  const cards = Object.fromEntries(SEATS.map((seat) => [seat, cardsDealtTo(seat, slots)[0]?.self.key ?? null]));
  const starter = firstSeat ?? SEATS[0];
  const { game, events } = updateCardStates({
    board: slots.board ?? Board.empty,
    cards,
    starter,
    seats: SEATS,
    memory: {},
    slots,
  });
  const { next, stage, result }: NextStage = slots.draft
    ? { next: SEATS[0], stage: { kind: 'draft', phase: 'offer', cards: slots.draft } }
    : placeOrPlay(game);
  const started = {
    type: 'GameStarted',
    data: { position: view({ ...game, stage, texts: cardTextsOf(slots) }, SEATS, game.memory), next, starter },
  };
  return [started, ...events, ...(result ? [gameEnded(result)] : [])];
}

/** Once the cards are dealt: the next worker to be placed, or else the first turn. */
export function placeOrPlay(game: SantoriniState): NextStage {
  const { board, seats, starter, slots } = game;
  const first = cardsInPlay(game).find(({ power }) => power.placesFirst)?.seat ?? starter;
  const placer = [first, ...seatsAfter(seats, first)].find((seat) => board.workersOf(seat).length < WORKERS_EACH);
  return placer === undefined || slots.board ? openTurn(game, starter) : { next: placer, stage: { kind: 'place' } };
}

export function placeable(situation: Situation<Santorini>): Space[] {
  const { board } = situation.position;
  const card = cardsInPlay(stateOf(situation)).find(({ seat }) => seat === situation.turn);
  const placed = board.workersOf(situation.turn).map(({ at }) => at);
  return SPACES.filter((space) => board.isFree(space) && (card?.power.mayPlace?.(space, placed) ?? true));
}

export function place(situation: Situation<Santorini>, { to: space }: Move): Transition {
  const { position, turn: owner } = situation;
  const events = eventsOf(position.soFar, [{ type: 'WorkerPlaced', owner, space }]);
  return transitionOf({ ...stateOf(situation), board: position.board.withWorker(owner, space) }, events, placeOrPlay);
}
