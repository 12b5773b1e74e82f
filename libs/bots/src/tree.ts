import { Chance, randomStep } from '@outflank/rules';
import type { Game, Seat } from '@outflank/rules';
import type { Step, Stepper } from './steps';
import type { Work } from './work';

/** Each seat's share of one win. */
type Shares = Readonly<Record<Seat, number>>;

export interface Node {
  readonly step: Step;
  /** After the step. */
  readonly game: Game;
  /** Whether the step drew on chance, so that `game` is only one of its outcomes. */
  readonly chancy: boolean;
  children: Node[] | null;
  visits: number;
  /** The sum of the shares of the seat that took the step. */
  won: number;
  /** The result under best play, once that is certain. */
  proven: Shares | null;
}

const EXPLORATION = 0.8;
/** Following a move that is already in the tree is far less work than making one. */
const DESCENT = 1 / 8;
/** Random games for each move of a lost position, with no budget left and with some. */
const [FEWEST_ROUNDS, MOST_ROUNDS] = [10, 100];
/** A random game that lasts this long counts as a draw. The largest Reversi board needs fewer plies. */
const LONGEST_PLAYOUT = 1500;

/** A win is shared among its winners. Anything else is shared among the seats that are left. */
function sharesOf({ result, seats }: Game): Shares {
  const sharers = result?.outcome === 'win' ? result.winners : seats;
  return Object.fromEntries(sharers.map((seat) => [seat, 1 / sharers.length]));
}

function nodeOf(step: Step, game: Game, chancy: boolean): Node {
  const proven = game.result && !chancy ? sharesOf(game) : null;
  return { step, game, chancy, children: null, visits: 0, won: 0, proven };
}

const shareOf = (shares: Shares, { turn }: Game): number => (turn === null ? 0 : (shares[turn] ?? 0));

/** What a child is worth to the seat that chooses it. Null if nothing is known of it. */
export function valueOf(child: Node, parent: Node): number | null {
  if (child.proven) return shareOf(child.proven, parent.game);
  return child.visits === 0 ? null : child.won / child.visits;
}

/** UCT in which each seat plays for its own share, and certain results are passed up as proofs. */
export class Tree {
  readonly root: Node;

  constructor(
    private readonly stepper: Stepper,
    game: Game,
    private readonly chance: Chance,
    private readonly work: Work,
  ) {
    this.root = nodeOf(null, game, false);
    this.expand(this.root);
  }

  /** Follows the most promising line, plays at random from its end, and records the result along it. */
  grow(): void {
    this.descend(this.root);
  }

  /** Where every move loses to best play: the one that does best in random games, as the opponent may yet slip. */
  mostStubborn(children: readonly Node[]): Node {
    const trials = children.map((child) => ({ child, won: 0 }));
    for (let round = 0; round < (this.work.exhausted ? FEWEST_ROUNDS : MOST_ROUNDS); round++)
      for (const trial of trials) trial.won += shareOf(this.playOut(trial.child.game), this.root.game);
    return trials.reduce((a, b) => (b.won > a.won ? b : a)).child;
  }

  private descend(node: Node): Shares {
    if (node.children === null) this.expand(node);
    this.work.spent += DESCENT;
    if (node.proven) return node.proven;
    const child = this.select(node);
    if (!child) return sharesOf(node.game);
    const shares = this.visit(child, node);
    child.visits++;
    child.won += shareOf(shares, node.game);
    if (child.proven) this.prove(node);
    return shares;
  }

  private visit(child: Node, parent: Node): Shares {
    if (child.proven) return child.proven;
    if (child.chancy) return this.playOut(this.stepper.tryAfter(parent.game, child.step, this.chance) ?? child.game);
    return child.visits === 0 ? this.playOut(child.game) : this.descend(child);
  }

  /** All children at once, so that a win in one is never overlooked. Shuffled, as the first are tried first. */
  private expand(node: Node): void {
    const children: Node[] = [];
    const seed = this.chance.below(2 ** 31);
    for (const step of this.stepper.trySteps(node.game)) {
      const chance = new Chance(seed);
      const game = this.stepper.tryAfter(node.game, step, chance);
      this.work.spent++;
      if (game) children.splice(this.chance.below(children.length + 1), 0, nodeOf(step, game, chance.drawn));
    }
    node.children = children;
    this.prove(node);
  }

  private prove(node: Node): void {
    let best: Shares | null = null;
    let open = false;
    for (const { proven } of node.children ?? []) {
      if (!proven) open = true;
      else if (!best || shareOf(proven, node.game) > shareOf(best, node.game)) best = proven;
    }
    if (best && (!open || shareOf(best, node.game) === 1)) node.proven = best;
  }

  private select(node: Node): Node | null {
    const children = node.children ?? [];
    const spread = Math.log(children.reduce((sum, { visits }) => sum + visits, 1));
    let [best, bestPromise]: [Node | null, number] = [null, -1];
    for (const child of children) {
      const value = valueOf(child, node);
      if (value === null) return child;
      const promise = child.proven ? value : value + EXPLORATION * Math.sqrt(spread / child.visits);
      if (promise > bestPromise) [best, bestPromise] = [child, promise];
    }
    return best;
  }

  private playOut(from: Game): Shares {
    let game = from;
    for (let left = LONGEST_PLAYOUT; left > 0 && !this.work.interrupted; left--) {
      const steps = this.stepper.trySteps(game);
      const next = steps.length > 0 && this.stepper.tryAfter(game, randomStep(steps, this.chance), this.chance);
      if (!next) break;
      this.work.spent++;
      game = next;
    }
    return sharesOf(game);
  }
}
