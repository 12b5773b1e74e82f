import {
  capitalised,
  keysIn,
  teamOf,
  type ModuleClause,
  type Objection,
  type Started,
  type Warning,
} from '@outflank/rules';
import { discOf } from './board/cell';
import { middleFor } from './board/layouts';
import { middleIs } from './contracts/start';
import { describeSize } from './pluralize';
import { laidOut } from './set-up';
import type { Reversi } from './shape';
import { hasEffects, SIZE_SLOTS, type Slots } from './slots';

const hasOwnLayout = (slots: Slots): boolean => keysIn(slots, 'layout').length > 0;

/** Takes the place of `crosswise-start` for the module that brings three or four seats. */
export const startForEachSeat = (bringsSeats: (slots: Slots) => boolean): ModuleClause<Started<Reversi>, unknown> => ({
  id: 'start-for-each-seat',
  description:
    'Unless another rule lays out the board, its middle holds as many discs of each seat, and none of any other colour.',
  applies: ({ slots }) => bringsSeats(slots) && !hasOwnLayout(slots),
  holds: (started) => middleIs(started, middleFor(started.slots.size, started.slots.seats.length)),
});

/** That start needs empty squares all round it. */
export function tooSmallToStart(slots: Slots): Objection<Slots>[] {
  const { size, seats } = slots;
  const side = middleFor(size, seats.length).length + 2;
  if (hasOwnLayout(slots) || Math.min(size.rows, size.columns) >= side) return [];
  const least = describeSize({ ...size, rows: side, columns: side });
  const message = `The start for ${seats.length} seats needs a board of ${least}, or a larger one.`;
  return [{ message, against: SIZE_SLOTS }];
}

/** The seats that have no disc to close a line with, under rules that give them no other way in. */
export function shutOutSeats(slots: Slots): Warning[] {
  const { draw, opening, flipless, permits, teams, seats } = slots;
  if (draw || opening || flipless || permits.length > 0 || hasEffects(slots)) return [];
  const { board } = laidOut(slots);
  return seats
    .filter((seat) => teamOf(teams, seat).every((each) => board.count(discOf(each)) === 0))
    .map((seat) => ({
      message: `${capitalised(seat)} starts with no disc, and so can never move. Give it one with \`starting-discs\`, or add \`place-beside\`.`,
    }));
}
