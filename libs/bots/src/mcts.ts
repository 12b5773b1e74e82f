import { PASS } from '@outflank/rules';
import type { Bot, Chance, Game } from '@outflank/rules';
import { chanceAt, Simulator } from './simulator';
import { SearchTree, valueOf, type SearchNode } from './search-tree';
import { WorkCounter } from './budget';

export const mcts: Bot = {
  id: 'mcts',
  version: 2,
  summary: 'Monte Carlo tree search through the rules themselves, so it plays any variant of any game.',
  usesSeed: true,
  choose({ game, rules }, seed, limits) {
    const simulator = new Simulator(rules);
    const chance = chanceAt(game, seed);
    const work = new WorkCounter(limits);
    const tree = new SearchTree(simulator, game, chance, work);
    const { root } = tree;
    const children = root.children ?? [];
    // Every move makes a module throw. Playing one lets the kernel report which module it is.
    if (children.length === 0) {
      return { move: simulator.textOf(chance.pick(simulator.moves(game))), evaluation: null, unit: null, exact: false };
    }
    // A forced move is searched only as far as an evaluation needs.
    const enough = children.length === 1 ? limits.budget / 10 : Infinity;
    while (!root.proven && !work.exhausted && work.spent < enough) tree.grow();

    const lost =
      root.proven && children.length > 1 && children.every((child) => child.proven && valueOf(child, root) === 0);
    const best = lost ? tree.bestInPlayouts(children) : bestOf(children, root);
    const chosen = prolongsEndlessTurn(simulator, root, best, chance) ? turnEndingChild(simulator, root, chance) : best;
    const value = valueOf(chosen, root);
    return {
      move: simulator.textOf(chosen.move),
      evaluation: value === null ? null : Number(value.toFixed(3)),
      unit: value === null ? null : 'win-chance',
      exact: root.proven !== null && chosen === best,
    };
  },
};

/** Ranks a move by its proven value, or else by its mean value less a penalty for having few visits. */
function rankOf(child: SearchNode, root: SearchNode): number {
  const value = valueOf(child, root) ?? 0;
  if (child.proven) return value === 1 ? 2 + Number(child.game.result !== null) : value === 0 ? -2 : value;
  return child.visits === 0 ? -1 : value - 0.5 / Math.sqrt(child.visits);
}

const bestOf = (children: readonly SearchNode[], root: SearchNode): SearchNode =>
  children.reduce((a, b) => (rankOf(b, root) > rankOf(a, root) ? b : a));

/** A bot sees no history, so it checks for an endless turn whenever the ply is a multiple of this. */
const [LOOP_CHECK_PLIES, LOOP_CHECK_PLIES_WHEN_WINNING] = [8, 64];
/** A turn that can last this many more moves counts as endless. */
const ENDLESS_TURN_MOVES = 12;
const MAX_PROBES = 400;

/** Turn after turn for one seat stalls a game as much as one endless turn does. */
const movesAgain = (before: Game, after: Game): boolean => after.turn === before.turn && after.ply === before.ply + 1;

/** Whether the move continues a turn that could go on for ever, at a ply where the bot must end such a turn. */
function prolongsEndlessTurn(simulator: Simulator, root: SearchNode, best: SearchNode, chance: Chance): boolean {
  const interval = best.proven && valueOf(best, root) === 1 ? LOOP_CHECK_PLIES_WHEN_WINNING : LOOP_CHECK_PLIES;
  // A usual move makes progress, however many of them a rule gives in a row.
  if (root.game.ply % interval !== 0 || simulator.isUsual(best.move) || !movesAgain(root.game, best.game)) return false;
  let probes = MAX_PROBES;
  const lasts = (game: Game, more: number): boolean =>
    more === 0 ||
    simulator.tryMoves(game).some((move) => {
      const next = !simulator.isUsual(move) && probes-- > 0 && simulator.tryPlay(game, move, chance);
      return next && movesAgain(game, next) && lasts(next, more - 1);
    });
  return lasts(best.game, ENDLESS_TURN_MOVES);
}

function turnEndingChild(simulator: Simulator, root: SearchNode, chance: Chance): SearchNode {
  const { game } = root;
  const children = root.children ?? [];
  const usual = children.filter(({ move }) => simulator.isUsual(move));
  if (usual.length > 0) return bestOf(usual, root);
  return (
    children.find(({ move }) => move === PASS) ??
    children.find((child) => !movesAgain(game, child.game)) ??
    chance.pick(children)
  );
}
