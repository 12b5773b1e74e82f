import { costObjections, listInWords, MAX_STEPS, quote, stepsIn, teamOf } from '@outflank/rules';
import type { Objection, Seat, Work } from '@outflank/rules';
import { builtInCards } from '../built-in-cards';
import { cardsByKey, cardsDealtTo, isDealtTo } from '../dealing';
import type { Card, WrittenCard } from '../power';
import { seatsFor, seatsFrom } from '../seats';
import type { Slots } from '../slots';
import { sizeOfCode, workOfTurn, type CardSize } from './move-cost';

const CARD_ADVICE = 'Loop over shorter lists, or give the turn fewer choices before its last `must` or `step`.';
const GOD_ADVICE = "Much of it is the god's own turn, so leave that god out or play on a smaller board.";

/** A card at a seat. One with no name is the lack of a card. */
interface Seated {
  readonly seat: Seat;
  readonly name: string | undefined;
  readonly size: CardSize;
}

/** A move can end one turn and open the next. Among three it can open a third, if the second seat is stuck. */
function workOfMove(all: readonly Seated[], { size, teams }: Slots): (readonly [string | null, Work[]])[] {
  return all.slice(0, all.length === 3 ? 3 : 2).flatMap((mover) => {
    const enemies = all.filter(({ seat }) => !teamOf(teams, mover.seat).includes(seat));
    return workOfTurn(
      mover.size,
      enemies.map((enemy) => enemy.size),
      size,
    );
  });
}

function objectionsAmong(all: readonly Seated[], key: string, slots: Slots): Objection<object>[] {
  const byKey = new Map<string | null, Work[]>();
  for (const [owner, work] of workOfMove(all, slots)) byKey.set(owner, [...(byKey.get(owner) ?? []), ...work]);
  const written = new Map([...byKey].flatMap(([owner, work]) => (owner === null ? [] : [[owner, work] as const])));
  const names = all.slice(1).flatMap(({ name }) => (name === undefined ? [] : quote(name)));
  const besides = stepsIn(byKey.get(null) ?? []);
  const advice =
    `That is ${names.length === 0 ? '' : `against ${listInWords(names)}, `}over every way to play a turn. ` +
    (besides > MAX_STEPS / 2 ? GOD_ADVICE : CARD_ADVICE);
  return costObjections(written, key, { besides, advice });
}

/** The cards whose power another seat can have, where undefined is none. */
function rivalsAt(seat: Seat, key: string, slots: Slots): (Card | undefined)[] {
  const pool = slots.draft?.filter((name) => name !== key);
  const held = pool?.map((name) => cardsByKey(slots).get(name) ?? builtInCards.get(name)) ?? [
    cardsDealtTo(seat, slots)[0],
  ];
  return held.flatMap((card) => [card, ...(card?.draws ?? []).map((id) => builtInCards.get(id))]);
}

/**
 * Tries the card against each that it can meet. A pool has too many threes and fours to try, so any further seat gets
 * the costliest card that is left. `sizes` has those of the written cards.
 */
export function moveCostObjections(
  card: WrittenCard,
  sizes: ReadonlyMap<string, CardSize>,
  slots: Slots,
): Objection<object>[] {
  const { key } = card.self;
  const seats = seatsFor(slots.players);
  const seated = (seat: Seat, each?: Card): Seated => ({
    seat,
    name: each?.self.key,
    size: sizes.get(each?.self.key ?? '') ?? sizeOfCode(each?.power ?? {}),
  });
  for (const holder of slots.draft ? seats.slice(0, 1) : seats.filter((seat) => isDealtTo(card, seat, slots))) {
    const own = seated(holder, card);
    const others = seatsFrom(seats, holder).slice(1);
    const rivals = others.flatMap((seat) => rivalsAt(seat, key, slots).map((rival) => seated(seat, rival)));
    const costliest = (others.length > 1 ? rivals : [])
      .map((rival) => ({ rival, steps: stepsIn(workOfMove([own, rival], slots).flatMap(([, work]) => work)) }))
      .sort((a, b) => b.steps - a.steps);
    // In a draft, every seat has the same cards to choose from.
    const enemies = slots.draft
      ? others.slice(0, 1)
      : others.filter((seat) => !teamOf(slots.teams, holder).includes(seat));
    for (const enemy of rivals.filter(({ seat }) => enemies.includes(seat))) {
      const all = [own, enemy];
      for (const seat of others.filter((each) => each !== enemy.seat)) {
        const isLeft = ({ name }: Seated): boolean => !slots.draft || all.every((each) => each.name !== name);
        all.push(costliest.find(({ rival }) => rival.seat === seat && isLeft(rival))?.rival ?? seated(seat));
      }
      const found = objectionsAmong(all, key, slots);
      if (found.length > 0) return found;
    }
  }
  return [];
}
