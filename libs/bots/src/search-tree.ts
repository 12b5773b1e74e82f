import { Chance, placesOf, sidesOf } from '@outflank/rules';
import type { Game, Rules, Seat } from '@outflank/rules';
import type { SearchMove, Simulator } from './simulator';
import { MIN_MOVES_TRIED, type WorkCounter } from './budget';

/** Each seat's share of one win. */
type Shares = Readonly<Record<Seat, number>>;

export interface SearchNode {
  readonly move: SearchMove;
  /** The game after the move. */
  readonly game: Game;
  /** Whether the move used chance, so that `game` is only one of its possible outcomes. */
  readonly usedChance: boolean;
  children: SearchNode[] | null;
  /** Whether the search was stopped before all its moves were tried, so that they prove no loss. */
  isPartial: boolean;
  visits: number;
  /** The sum of the shares won by the seat that made the move. */
  won: number;
  /** The result under best play, once that is certain. */
  proven: Shares | null;
}

const EXPLORATION = 0.8;
/** Following a move that is already in the tree is far less work than making one. */
const DESCENT_COST = 1 / 8;
/** Playouts for each move of a lost position: the first if the budget is spent, and up to the second if not. */
const [MIN_ROUNDS, MAX_ROUNDS] = [10, 100];
/** A playout that lasts this long counts as a draw. No built-in board needs so many plies. */
const MAX_PLAYOUT_PLIES = 1500;

/**
 * Partners each have their team's whole share. A draw is shared among the sides in first place, and a game that has
 * not ended among those that are left.
 */
function sharesOf(game: Game, rules: Rules): Shares {
  const { result, setup, seats } = game;
  if (result?.outcome === 'win') return Object.fromEntries(result.winners.map((seat) => [seat, 1]));
  const places = result?.outcome === 'draw' ? placesOf(game, rules) : null;
  const sharers = places ? seats.filter((seat) => places[seat] === 1) : seats;
  const share = 1 / sidesOf(setup.teams, sharers).length;
  return Object.fromEntries(sharers.map((seat) => [seat, share]));
}

function nodeOf(move: SearchMove, game: Game, usedChance: boolean, rules: Rules): SearchNode {
  const proven = game.result && !usedChance ? sharesOf(game, rules) : null;
  return { move, game, usedChance, children: null, isPartial: false, visits: 0, won: 0, proven };
}

const shareOf = (shares: Shares, { turn }: Game): number => (turn === null ? 0 : (shares[turn] ?? 0));

/** What a child is worth to the seat that chooses it. Null if nothing is known of it. */
export function valueOf(child: SearchNode, parent: SearchNode): number | null {
  if (child.proven) return shareOf(child.proven, parent.game);
  return child.visits === 0 ? null : child.won / child.visits;
}

/** UCT in which each seat plays for its own share, and certain results are passed up as proofs. */
export class SearchTree {
  readonly root: SearchNode;

  constructor(
    private readonly simulator: Simulator,
    game: Game,
    private readonly chance: Chance,
    private readonly work: WorkCounter,
  ) {
    this.root = nodeOf(null, game, false, simulator.rules);
    this.expand(this.root);
  }

  /** Follows the most promising line, plays at random from its end, and records the result along it. */
  grow(): void {
    this.descend(this.root);
  }

  /** For a lost position: the move that does best in playouts, since the opponent may still make a mistake. */
  bestInPlayouts(children: readonly SearchNode[]): SearchNode {
    const trials = children.map((child) => ({ child, won: 0 }));
    for (let round = 0; round < (this.work.exhausted ? MIN_ROUNDS : MAX_ROUNDS); round++)
      for (const trial of trials) trial.won += shareOf(this.playOut(trial.child.game), this.root.game);
    return trials.reduce((a, b) => (b.won > a.won ? b : a)).child;
  }

  private descend(node: SearchNode): Shares {
    if (node.children === null) this.expand(node);
    this.work.spent += DESCENT_COST;
    if (node.proven) return node.proven;
    const child = this.select(node);
    if (!child) return sharesOf(node.game, this.simulator.rules);
    const shares = this.visit(child, node);
    child.visits++;
    child.won += shareOf(shares, node.game);
    if (child.proven) this.prove(node);
    return shares;
  }

  private visit(child: SearchNode, parent: SearchNode): Shares {
    if (child.proven) return child.proven;
    if (child.usedChance)
      return this.playOut(this.simulator.tryPlay(parent.game, child.move, this.chance) ?? child.game);
    return child.visits === 0 ? this.playOut(child.game) : this.descend(child);
  }

  /**
   * Adds all children at once, so that a win in one is never missed. They are shuffled, since they are tried in order.
   */
  private expand(node: SearchNode): void {
    const children: SearchNode[] = [];
    const seed = this.chance.below(2 ** 31);
    for (const move of this.simulator.tryMoves(node.game)) {
      node.isPartial = children.length >= (node === this.root ? MIN_MOVES_TRIED : 1) && this.work.interrupted;
      if (node.isPartial) break;
      const chance = new Chance(seed);
      const game = this.simulator.tryPlay(node.game, move, chance);
      this.work.spent++;
      if (game)
        children.splice(
          this.chance.below(children.length + 1),
          0,
          nodeOf(move, game, chance.drawn, this.simulator.rules),
        );
    }
    node.children = children;
    this.prove(node);
  }

  private prove(node: SearchNode): void {
    let best: Shares | null = null;
    let open = node.isPartial;
    for (const { proven } of node.children ?? []) {
      if (!proven) open = true;
      else if (!best || shareOf(proven, node.game) > shareOf(best, node.game)) best = proven;
    }
    if (best && (!open || shareOf(best, node.game) === 1)) node.proven = best;
  }

  /** Of the many moves of one verb, a search takes in more only as its visits grow, or they would crowd out the rest. */
  private candidates({ children }: SearchNode): readonly SearchNode[] {
    if (!children?.some(({ move }) => this.simulator.verbOf(move) !== null)) return children ?? [];
    const width = Math.cbrt(children.reduce((sum, { visits }) => sum + visits, 1));
    const taken = new Map<string, number>();
    const actions = children.filter(({ move, proven }) => {
      const verb = this.simulator.verbOf(move);
      if (verb === null || proven) return verb !== null;
      const count = (taken.get(verb) ?? 0) + 1;
      taken.set(verb, count);
      return count <= width;
    });
    return [...children.filter(({ move }) => this.simulator.verbOf(move) === null), ...actions];
  }

  private select(node: SearchNode): SearchNode | null {
    const children = this.candidates(node);
    const logVisits = Math.log(children.reduce((sum, { visits }) => sum + visits, 1));
    let [best, bestBound]: [SearchNode | null, number] = [null, -1];
    for (const child of children) {
      const value = valueOf(child, node);
      if (value === null) return child;
      const bound = child.proven ? value : value + EXPLORATION * Math.sqrt(logVisits / child.visits);
      if (bound > bestBound) [best, bestBound] = [child, bound];
    }
    return best;
  }

  private playOut(from: Game): Shares {
    const estimate = this.simulator.tryWinChances(from);
    if (estimate) {
      this.work.spent++;
      return estimate;
    }
    let game = from;
    for (let left = MAX_PLAYOUT_PLIES; left > 0 && !this.work.interrupted; left--) {
      const moves = this.simulator.tryMoves(game);
      const next =
        moves.length > 0 && this.simulator.tryPlay(game, this.simulator.pick(moves, this.chance), this.chance);
      if (!next) break;
      this.work.spent++;
      game = next;
    }
    return sharesOf(game, this.simulator.rules);
  }
}
