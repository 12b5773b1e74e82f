import { capitalised, someInWords, isEvent, keysIn, type Act, type Change, type GameEvent } from '@outflank/rules';
import { toSquare, type Square } from '../board/square';
import { isActionTaken, isDiscPlaced, isSquaresChanged, type SquaresChanged } from '../events';
import { linesOf, outflankedBy } from '../flips';
import { hasMove } from '../moves';
import { CONTENTS } from '../rule/values';
import { turnOf, type Reversi } from '../shape';
import type { Slots, Turn } from '../slots';
import { geometryChanges } from './plain-geometry';

const namesOf = (squares: readonly Square[]): string[] => squares.map(({ name }) => name);

const by = (slots: Slots, slot: keyof Slots, text: string, places: readonly string[] = []): Act[] =>
  keysIn(slots, slot).map((rule) => ({ rule, text, places }));

const keptFromFlipping = (rule: string, places: string[]): Act[] =>
  places.length > 0 ? [{ rule, text: `kept ${someInWords(places)} from flipping`, places }] : [];

function flipActs(turn: Turn, square: Square): Act[] {
  const { slots } = turn;
  const [lines, outflanked] = [linesOf(turn, square), outflankedBy(turn, square)];
  const chosen = slots.flips.flatMap((choose, index) => {
    const discs = lines.length > 0 ? choose(turn, square, lines) : outflanked;
    return keptFromFlipping(
      keysIn(slots, 'flips')[index] ?? '',
      namesOf(outflanked.filter((disc) => !discs.includes(disc))),
    );
  });
  const reshaped = geometryChanges(turn, square).flatMap(({ rule, gained, lost }) => [
    ...(gained.length > 0 ? [{ rule, text: `let ${someInWords(namesOf(gained))} flip`, places: namesOf(gained) }] : []),
    ...keptFromFlipping(rule, namesOf(lost)),
  ]);
  return [...reshaped, ...chosen];
}

function fliplessActs(turn: Turn, square: Square): Act[] {
  const { slots } = turn;
  const act = { text: `allowed ${square.name}, which flips nothing`, places: [square.name] };
  const permitting = keysIn(slots, 'permits').filter((_, index) => slots.permits[index]?.(turn, square));
  const rules = slots.opening?.(turn)
    ? keysIn(slots, 'opening')
    : permitting.length > 0
      ? permitting
      : keysIn(slots, 'flipless');
  return rules.map((rule) => ({ rule, ...act }));
}

function moveActs(turn: Turn, first: GameEvent | undefined): Act[] {
  if (isActionTaken(first)) return [{ rule: first.data.module, text: `gave the move ${first.data.move}`, places: [] }];
  if (isDiscPlaced(first)) {
    const square = toSquare(first.data.square);
    return [...(first.data.flipped.length === 0 ? fliplessActs(turn, square) : []), ...flipActs(turn, square)];
  }
  const { slots } = turn;
  const allowing = hasMove(turn) ? keysIn(slots, 'mayPass').filter((_, index) => slots.mayPass[index]?.(turn)) : [];
  return allowing.map((rule) => ({ rule, text: 'allowed the pass', places: [] }));
}

function changeActs({ data: { module: rule, changes } }: SquaresChanged): Act[] {
  return [...CONTENTS].flatMap(([content, cell]) => {
    const places = changes.filter(({ to }) => to === cell).map(({ square }) => square);
    const became = content === 'hole' ? (places.length > 1 ? 'holes' : 'a hole') : content;
    return places.length > 0 ? { rule, text: `made ${someInWords(places)} ${became}`, places } : [];
  });
}

function eventActs(event: GameEvent, index: number, slots: Slots): Act[] {
  if (isSquaresChanged(event)) return changeActs(event);
  if (isEvent(event, 'SeatEliminated') && event.data.module !== undefined)
    return [{ rule: event.data.module, text: `put ${capitalised(event.data.seat)} out`, places: [] }];
  const { seat = '', next = '', nextBy } = event.data as { seat?: string; next?: string; nextBy?: string };
  const passed = index > 0 && isEvent(event, 'TurnPassed') ? by(slots, 'stuck', `passed for ${capitalised(seat)}`) : [];
  if (nextBy === undefined) return passed;
  const text = next === seat ? `let ${capitalised(seat)} go again` : `gave the turn to ${capitalised(next)}`;
  return [...passed, { rule: nextBy, text, places: [] }];
}

export function acts({ before, events, after: { slots } }: Change<Reversi>): Act[] {
  return [
    ...(before ? moveActs(turnOf(before, before.turn), events[0]) : []),
    ...events.flatMap((event, index) => eventActs(event, index, slots)),
  ];
}
