import { Simulator, WorkCounter } from '@outflank/bots';
import { isScored, PASS, sidesOf } from '@outflank/rules';
import type { SearchLimits, EngineReview, Game, Ply, ReviewedPly, Rules, Seat } from '@outflank/rules';
import { discOf, EMPTY } from '../board/cell';
import { gridOf } from '../board/grid';
import { legalMoves } from '../moves';
import { finalResult } from '../scoring';
import { isDataRule } from '../shape';
import type { Slots } from '../slots';
import { NO_SQUARE } from './bitboard/bits';
import { BitboardSearch } from './bitboard/search';
import { Minimax } from './minimax';
import { bitboardOf, isStandard, moveAt, NODES_PER_MOVE, plainRules, positionOf, slotsOf } from './plain';
import { scoreSign, leadOf, orZero, turnIn } from './lead';

interface PlyAnalysis {
  readonly bestMove: string;
  readonly best: number;
  readonly played: number;
  readonly exact: boolean;
  readonly spent: number;
}

/** `discsLost` is how much of the best final margin the move gave away. */
type ReversiPly = Readonly<ReviewedPly & { discsLost: number }>;

export function review(played: readonly Ply[], rules: Rules, limits: SearchLimits): EngineReview {
  const plies = reviewPlies(played, rules, limits);
  const lostBy = (seat: Seat): number => plies.reduce((sum, ply) => sum + (ply.seat === seat ? ply.discsLost : 0), 0);
  return { plies, discsLost: Object.fromEntries(rules.seats.map((seat) => [seat, Number(lostBy(seat).toFixed(6))])) };
}

const XOT_PLIES = 8;

/** A move that the player did not choose is no mistake. */
const isGiven = ({ setup, ply }: Game): boolean => setup.source?.opening === 'xot' && ply < XOT_PLIES;

/** Works from the last ply back: endings are cheap, and the budget that they leave goes to the earlier plies. */
function reviewPlies(plies: readonly Ply[], rules: Rules, { budget, shouldStop }: SearchLimits): ReversiPly[] {
  const plain = plainRules(rules);
  const search = plain && new BitboardSearch(budget * NODES_PER_MOVE, plain.emptiesToWinner, shouldStop);
  const simulator = new Simulator(rules);
  let left = budget;
  const reviewed = plies.toReversed().map((ply, done) => {
    const { game, move } = ply;
    const share = Math.max(0, left) / (plies.length - done);
    const { bestMove, best, played, exact, spent } =
      (search && onBitboards(ply, search, share)) ?? throughKernel(ply, simulator, { budget: share, shouldStop });
    left -= spent;
    const rounded = (discs: number): number => Number(discs.toFixed(exact ? 6 : 1)) + 0;
    const discsLost = isGiven(game) ? 0 : rounded(Math.max(0, best - played));
    return {
      ply: game.ply + 1,
      seat: simulator.situationOf(game).turn,
      move,
      evaluation: rounded(Math.max(best, played)),
      bestMove: discsLost === 0 ? move : bestMove,
      discsLost,
      exact,
    };
  });
  return reviewed.reverse();
}

function onBitboards({ game, move }: Ply, search: BitboardSearch, budget: number): PlyAnalysis | null {
  const board = bitboardOf(game);
  if (!board) return null;
  const before = search.nodes;
  const played = move === PASS ? NO_SQUARE : positionOf(game).board.indexOf(move);
  const { square, margin, playedMargin, exact } = search.analyze(board, budget * NODES_PER_MOVE, played);
  const spent = (search.nodes - before) / NODES_PER_MOVE;
  return { bestMove: moveAt(square), best: margin, played: playedMargin, exact, spent };
}

function throughKernel({ game, move }: Ply, simulator: Simulator, limits: SearchLimits): PlyAnalysis {
  const seat = simulator.situationOf(game).turn;
  const slots = slotsOf(simulator.rules);
  const work = new WorkCounter(limits);
  const valueOf = (reached: Game): number => {
    // An estimate lists each seat's moves, which costs about as much as making one.
    work.spent += reached.seats.length;
    return reached.result || !reached.seats.includes(seat)
      ? marginOf(reached, slots, seat)
      : orZero(() => estimate(reached, slots, seat));
  };
  const minimax = new Minimax(simulator, seat, valueOf, work);
  const legal = simulator.moves(game);
  const taken = legal.filter((step) => simulator.textOf(step) === move);
  // Under a costly rule, even one ply's search at each ply that is left would run far past the time.
  const isLate = work.interrupted && Object.keys(simulator.rules.resolved.rules).some(isDataRule);
  const steps = isLate ? taken : legal;

  const searchTo = (depth: number) => {
    const best = minimax.best(game, depth, steps);
    const { estimated, selective, cutShort } = minimax;
    const played = taken.includes(best.step) ? best : minimax.best(game, depth, taken);
    return {
      bestMove: simulator.textOf(best.step),
      best: best.value,
      played: played.value,
      estimated: estimated || minimax.estimated,
      selective: selective || minimax.selective,
      cutShort: cutShort || minimax.cutShort,
    };
  };
  let found = searchTo(1);
  // Each empty square takes a ply, after at most a pass by every other seat.
  const deepest = positionOf(game).board.count(EMPTY) * game.seats.length;
  for (let depth = 2; found.estimated && depth <= deepest && !work.exhausted; depth++) {
    const deeper = searchTo(depth);
    if (!deeper.cutShort) found = deeper;
  }
  return {
    ...found,
    exact:
      !found.estimated &&
      !found.selective &&
      !found.cutShort &&
      !isLate &&
      sidesOf(slots.teams, game.seats).length === 2,
    spent: work.spent,
  };
}

/** A win or loss by a condition has no margin of its own, so it counts as the whole board. */
function marginOf(game: Game, slots: Slots, seat: Seat): number {
  const whole = gridOf(slots.size).cells.length;
  if (!game.seats.includes(seat)) return -whole;
  const result = game.result ?? finalResult(turnIn(game, slots, seat));
  const { winners, score } = result;
  if (!isScored(result)) return winners.length === 0 ? 0 : winners.includes(seat) ? whole : -whole;
  return leadOf(game, seat, (each) => scoreSign(slots) * (score?.[each] ?? 0));
}

const [MOVE_WORTH, CORNER_WORTH] = [1, 8];

/** Early on, having moves and corners says more about the final margin than the score does. */
function estimate(game: Game, slots: Slots, seat: Seat): number {
  const { board } = positionOf(game);
  const open = board.count(EMPTY) / gridOf(board).cells.length;
  const countsCorners = isStandard(slots, 'neighbour') && isStandard(slots, 'count');
  const corners = countsCorners ? gridOf(board).corners : [];
  const prospects = (each: Seat): number =>
    MOVE_WORTH * legalMoves(turnIn(game, slots, each)).length +
    CORNER_WORTH * scoreSign(slots) * corners.filter((corner) => board.get(corner) === discOf(each)).length;
  return (1 - open) ** 4 * marginOf(game, slots, seat) + Math.min(1, 4 * open) * leadOf(game, seat, prospects);
}
