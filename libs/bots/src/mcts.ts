import { PASS } from '@outflank/rules';
import type { Bot, Chance, Game } from '@outflank/rules';
import { chanceAt, Stepper } from './steps';
import { Tree, valueOf, type Node } from './tree';
import { Work } from './work';

export const mcts: Bot = {
  id: 'mcts',
  version: 1,
  summary: 'Monte Carlo tree search through the rules themselves, so it plays any variant of any game.',
  drawsOnChance: true,
  choose({ game, rules }, seed, effort) {
    const stepper = new Stepper(rules);
    const chance = chanceAt(game, seed);
    const work = new Work(effort);
    const tree = new Tree(stepper, game, chance, work);
    const { root } = tree;
    const children = root.children ?? [];
    // Every move fails in some module. Playing one lets the kernel say which.
    if (children.length === 0) {
      return { move: stepper.nameOf(chance.pick(stepper.steps(game))), evaluation: null, unit: null, exact: false };
    }
    // A forced move is searched only as far as an evaluation needs.
    const enough = children.length === 1 ? effort.budget / 10 : Infinity;
    while (!root.proven && !work.exhausted && work.spent < enough) tree.grow();

    const lost = children.length > 1 && children.every((child) => child.proven && valueOf(child, root) === 0);
    const best = lost
      ? tree.mostStubborn(children)
      : children.reduce((a, b) => (merit(b, root) > merit(a, root) ? b : a));
    const chosen = dithers(stepper, root, best, chance) ? wayOut(children, game, chance) : best;
    const value = valueOf(chosen, root);
    return {
      move: stepper.nameOf(chosen.step),
      evaluation: value === null ? null : Number(value.toFixed(3)),
      unit: value === null ? null : 'win-chance',
      exact: root.proven !== null && chosen === best,
    };
  },
};

/** A certain result counts as it is. A mean counts less the fewer games are behind it. */
function merit(child: Node, root: Node): number {
  const value = valueOf(child, root) ?? 0;
  if (child.proven) return value === 1 ? 2 + Number(child.game.result !== null) : value === 0 ? -2 : value;
  return child.visits === 0 ? -1 : value - 0.5 / Math.sqrt(child.visits);
}

/** A bot sees no history, so the ply's number is what tells it that a walk has gone on long enough. */
const [PATIENCE, PATIENCE_FOR_A_WIN] = [8, 64];
/** A turn that can last this many more steps is taken to be endless. */
const ENDLESS = 12;
const MOST_PROBES = 400;

const sameTurn = (before: Game, after: Game): boolean => after.turn === before.turn && after.ply === before.ply + 1;

/** Whether the move carries on a turn that could go on for ever, at a ply where such a turn must end. */
function dithers(stepper: Stepper, root: Node, best: Node, chance: Chance): boolean {
  const patience = best.proven && valueOf(best, root) === 1 ? PATIENCE_FOR_A_WIN : PATIENCE;
  if (root.game.ply % patience !== 0 || !sameTurn(root.game, best.game)) return false;
  let probes = MOST_PROBES;
  const lasts = (game: Game, more: number): boolean =>
    more === 0 ||
    stepper.trySteps(game).some((step) => {
      const next = probes-- > 0 && stepper.tryAfter(game, step, chance);
      return next && sameTurn(game, next) && lasts(next, more - 1);
    });
  return lasts(best.game, ENDLESS);
}

function wayOut(children: readonly Node[], game: Game, chance: Chance): Node {
  return (
    children.find(({ step }) => step === PASS) ??
    children.find((child) => !sameTurn(game, child.game)) ??
    chance.pick(children)
  );
}
