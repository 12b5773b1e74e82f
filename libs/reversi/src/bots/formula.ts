import { Simulator, WorkCounter } from '@outflank/bots';
import {
  keysIn,
  placesOf,
  sidesOf,
  type Bot,
  type BotChoice,
  type Game,
  type Playable,
  type Seat,
} from '@outflank/rules';
import { discOf } from '../board/cell';
import { bordersOf } from '../board/grid';
import { isDataRule } from '../shape';
import type { Slots } from '../slots';
import { Minimax } from './minimax';
import { isStandard, positionOf, slotsOf } from './plain';
import { scoreSign, leadOf, orZero, turnIn } from './lead';

/** The value of a game that is won. The formula is kept below it. */
const WON = 1_000_000;
/** These bots search to a fixed depth and ignore the budget. This limit stops them on a huge, open board. */
const MAX_WORK = 200_000;

/** One seat's share of `squareScore + 8 * edgeScore + 20 * cornerScore`, or its score where that is no disc count. */
function weightedCount(game: Game, slots: Slots, seat: Seat): number {
  if (!isStandard(slots, 'count')) return slots.count(turnIn(game, slots, seat));
  const { board } = positionOf(game);
  const { cells } = board;
  const { onRim, inCorner } = bordersOf(board);
  const disc = discOf(seat);
  let total = 0;
  for (let index = cells.indexOf(disc); index >= 0; index = cells.indexOf(disc, index + 1))
    total += 1 + (onRim[index] ? 8 : 0) + (inCorner[index] ? 20 : 0);
  return total;
}

function formula(game: Game, slots: Slots, seat: Seat): number {
  // Version 1 of these bots leaves out a code module's bonus, such as komi.
  const hasBonus = keysIn(slots, 'bonus').some(isDataRule);
  const points = (each: Seat): number =>
    weightedCount(game, slots, each) + (hasBonus ? slots.bonus(turnIn(game, slots, each)) : 0);
  const lead = orZero(() => leadOf(game, seat, (each) => scoreSign(slots) * points(each)));
  return Math.max(1 - WON, Math.min(WON - 1, lead));
}

/** `isDecisive` says which ended games count as won, lost or drawn, and not by the formula. */
function search(
  at: Playable,
  plies: number,
  isDecisive: (game: Game) => boolean,
  shouldStop?: () => boolean,
): BotChoice {
  const simulator = new Simulator(at.rules);
  const slots = slotsOf(at.rules);
  const seat = simulator.situationOf(at.game).turn;
  const valueOf = (game: Game): number => {
    if (!game.seats.includes(seat)) return -WON;
    if (!game.result || !isDecisive(game)) return formula(game, slots, seat);
    if (game.result.outcome === 'win') return game.result.winners.includes(seat) ? WON : -WON;
    // Only those who share first place have drawn.
    return (placesOf(game, at.rules)[seat] ?? 1) === 1 ? 0 : -WON;
  };
  const searchTo = (depth: number) => {
    const minimax = new Minimax(simulator, seat, valueOf, new WorkCounter({ budget: MAX_WORK, shouldStop }));
    return { ...minimax.best(at.game, depth), cutShort: minimax.cutShort, selective: minimax.selective };
  };
  // One ply comes first, so that there is an answer when the time is up.
  const shallow = searchTo(1);
  const deep = plies > 1 ? searchTo(plies) : shallow;
  // An action may be there to take again and again, so it must not put off a win.
  const winsNow = shallow.value === WON && !simulator.isUsual(deep.step);
  const { step, value, cutShort, selective } = deep.cutShort || winsNow ? shallow : deep;
  const exact =
    !selective && (value === WON || (value === -WON && !cutShort && sidesOf(slots.teams, at.game.seats).length === 2));
  return { move: simulator.textOf(step), evaluation: value, unit: 'points', exact };
}

export const greedy: Bot = {
  id: 'greedy',
  version: 1,
  summary: 'Takes the move that gains most at once, with edges and corners counting extra.',
  usesSeed: false,
  choose: (at, _seed, { shouldStop }) => search(at, 1, ({ result }) => result?.reason !== 'no-moves', shouldStop),
};

export const lookahead: Bot = {
  id: 'lookahead',
  version: 2,
  summary: 'Looks three plies ahead, and values what it finds as greedy does.',
  usesSeed: false,
  choose: (at, _seed, { shouldStop }) => search(at, 3, () => true, shouldStop),
};
