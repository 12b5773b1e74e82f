import { gameEnded, type Chance, type GameEvent, type Seat } from '@outflank/rules';
import { Board } from '../board/board';
import { cardsDealtTo, cardTextsOf } from '../dealing';
import { view } from '../position';
import { SEATS, seatsFor } from '../seats';
import type { Slots } from '../slots';
import { openDraft } from './draft';
import { afterDealing } from './set-up';
import { updateCardStates } from './state';
import { toEvents } from './transition';

export function start(slots: Slots, firstSeat: Seat | null, chance: Chance): GameEvent[] {
  const { players, size, draft } = slots;
  const seats = seatsFor(players);
  const cards = Object.fromEntries(seats.map((seat) => [seat, cardsDealtTo(seat, slots)[0]?.self.key ?? null]));
  const starter = firstSeat ?? SEATS[0];
  const board = (slots.board ?? Board.flat(size.rows, size.columns)).withPlayers(players);
  const { game, events: states } = updateCardStates({ board, cards, starter, seats, memory: {}, slots, chance });
  const { next, stage, result, events = [] } = draft ? openDraft(game, draft) : afterDealing(game);
  const position = view({ ...game, stage, texts: cardTextsOf(slots) }, seats, game.memory);
  return [
    { type: 'GameStarted', data: { position, next, starter } },
    ...states,
    ...toEvents({ events, next, stage }, {}),
    ...(result ? [gameEnded(result)] : []),
  ];
}
