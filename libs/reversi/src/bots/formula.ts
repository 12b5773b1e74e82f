import { Simulator, WorkCounter } from '@outflank/bots';
import type { Bot, BotChoice, Game, Playable, Seat } from '@outflank/rules';
import { discOf } from '../board/cell';
import { isCorner, isEdge } from '../board/square';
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
  const { cells, squares } = board;
  const disc = discOf(seat);
  let total = 0;
  for (let index = cells.indexOf(disc); index >= 0; index = cells.indexOf(disc, index + 1)) {
    const square = squares[index];
    if (square) total += 1 + 8 * Number(isEdge(board, square)) + 20 * Number(isCorner(board, square));
  }
  return total;
}

function formula(game: Game, slots: Slots, seat: Seat): number {
  const lead = orZero(() => leadOf(game, seat, (each) => scoreSign(slots) * weightedCount(game, slots, each)));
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
    if (!game.result || !isDecisive(game)) return formula(game, slots, seat);
    return game.result.outcome !== 'win' ? 0 : game.result.winners.includes(seat) ? WON : -WON;
  };
  const minimax = new Minimax(simulator, seat, valueOf, new WorkCounter({ budget: MAX_WORK, shouldStop }));
  const deep = minimax.best(at.game, plies);
  const { step, value } = minimax.cutShort ? minimax.best(at.game, 1) : deep;
  const exact = value === WON || (value === -WON && at.game.seats.length === 2);
  return { move: simulator.textOf(step), evaluation: value, unit: 'points', exact };
}

export const greedy: Bot = {
  id: 'greedy',
  version: 1,
  summary: 'Takes the move that gains most at once, with edges and corners counting extra.',
  usesSeed: false,
  choose: (at) => search(at, 1, ({ result }) => result?.reason === 'win-condition'),
};

export const lookahead: Bot = {
  id: 'lookahead',
  version: 1,
  summary: 'Looks three plies ahead, and values what it finds as greedy does.',
  usesSeed: false,
  choose: (at, _seed, { shouldStop }) => search(at, 3, () => true, shouldStop),
};
