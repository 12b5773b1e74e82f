import type { Memory } from '@outflank/rules';
import { TOP, type Board } from '../board/board';
import { NOWHERE, type Space } from '../board/space';
import type { HeldCard } from '../power';
import { seatsFor } from '../seats';
import { moverOf, type Turn } from './effect';
import type { Action } from './phase';
import type { Verdict } from './results';
import type { Search } from './search';
import type { TurnRules } from './turn-rules';

const OWNERS = seatsFor(3);

/** What steps change, as one integer: where each worker stands, which one stepped, and any climb or descent. */
function walkKeysOn({ spaces }: Board): (turn: Turn) => number {
  // A digit holds a space, or 0 for `NOWHERE`. Seven of them stay exact on the largest board.
  const [first = 0] = spaces;
  const base = spaces.length + 1;
  const digitOf = (space: Space): number => (space === NOWHERE ? 0 : space - first + 1);
  const units = [0, 1, 2, 3, 4, 5].map((digit) => base ** digit);
  return (turn) => {
    let places = 0;
    for (const { owner, number, at } of turn.board.workers)
      places += digitOf(at) * (units[2 * OWNERS.indexOf(owner) + number] ?? 0);
    return 4 * (places * base + digitOf(moverOf(turn))) + Number(turn.climbed) + 2 * Number(turn.descended);
  };
}

/** A turn so far, at one of its phases. What leads on from it is worked out when it is first needed. */
interface State {
  readonly turn: Turn;
  readonly index: number;
  actions: readonly Action[] | null;
  /** Where a pass leads, and then each action. */
  readonly exits: Exit[];
}

/** A further state, a verdict, or null where the turn may not go on that way. */
type Exit = State | { readonly turn: Turn; readonly ends: Verdict } | null;

/**
 * The states of a turn under written cards. Each is worked out once, however many searches reach it, so that the
 * number of states bounds the cost of a card's expressions.
 */
export class TurnGraph {
  /** By all that a step leaves as it is, and then by the rest. */
  private readonly states = new Map<string, Map<number, State>>();
  /** By phase. */
  private readonly latest: ({ turn: Turn; last: number; states: Map<number, State> } | undefined)[] = [];
  private readonly memories = new WeakMap<Memory, string>();
  private readonly memoryIds = new Map<string, string>();
  private readonly searches = new Map<string, GraphSearch>();
  /** From this phase on, it does not matter where the latest step came from. */
  private readonly forgetsFrom: number;
  private readonly walkKeyOf: (turn: Turn) => number;

  constructor(
    readonly rules: TurnRules,
    board: Board,
  ) {
    const readsLastStep = rules.own?.written?.readsLastStep ?? false;
    this.walkKeyOf = walkKeysOn(board);
    const repeating = rules.plan.findIndex(({ need }) => need === 'repeats');
    this.forgetsFrom = readsLastStep || repeating < 0 ? Infinity : repeating;
  }

  /** A search that enforces each "if possible" demand that can still be met. */
  searchAt(turn: Turn, index: number): Search {
    let demanding: readonly HeldCard[] = [];
    for (const card of this.rules.opposing.filter(({ power }) => 'demands' in power))
      if (this.searchFor([...demanding, card]).canFinishFrom(turn, index)) demanding = [...demanding, card];
    return this.searchFor(demanding);
  }

  stateAt(turn: Turn, index: number): State {
    const states = this.statesLike(turn, index);
    const key = this.walkKeyOf(turn);
    let state = states.get(key);
    if (!state) states.set(key, (state = { turn, index, actions: null, exits: [] }));
    return state;
  }

  /** Exit 0 is the pass. Undefined once there are no more. */
  exitAt(state: State, exit: number): Exit | undefined {
    const { turn, index, exits } = state;
    if (exit < exits.length) return exits[exit];
    const action = exit > 0 ? (state.actions ??= this.rules.offered(turn, index))[exit - 1] : null;
    if (action !== undefined) return (exits[exit] = this.exitBy(turn, index, action));
    // The exits say all that is still needed, and a long search is much quicker if it keeps no more.
    state.actions = [];
    return undefined;
  }

  exitBy(before: Turn, index: number, action: Action | null): Exit {
    const { rules } = this;
    if (!action && !rules.maySkip(before, index)) return null;
    const { turn, result } = action ? rules.take(before, index, action) : { turn: before, result: null };
    if (result) return rules.mayStop(turn, index) ? { turn, ends: result } : null;
    if (action && rules.phase(index).need === 'repeats') return this.stateAt(turn, index);
    const left = rules.leave(turn, index, action !== null);
    return left && this.stateAt(left.turn, left.index);
  }

  private searchFor(demanding: readonly HeldCard[]): GraphSearch {
    const key = demanding.map(({ seat }) => seat).join();
    let search = this.searches.get(key);
    if (!search) this.searches.set(key, (search = new GraphSearch(this, demanding)));
    return search;
  }

  /** The states that differ from this one only in what `walkKeyOf` tells. A search asks for the same ones in a row. */
  private statesLike(turn: Turn, index: number): Map<number, State> {
    const { board, built, forced, memory, step } = turn;
    const last = step && index < this.forgetsFrom ? step.from * (2 * TOP + 1) + step.rise + TOP : -1;
    const like = this.latest[index];
    const isAlike =
      like?.last === last &&
      like.turn.built === built &&
      like.turn.forced === forced &&
      like.turn.memory === memory &&
      like.turn.board.hasTerrainOf(board);
    if (isAlike) return like.states;
    const key = `${index} ${last} ${memory ? this.idOf(memory) : ''} ${board.terrainKey()} ${built.join()} ${forced?.from ?? ''} ${forced?.to ?? ''}`;
    let states = this.states.get(key);
    if (!states) this.states.set(key, (states = new Map<number, State>()));
    this.latest[index] = { turn, last, states };
    return states;
  }

  private idOf(memory: Memory): string {
    const known = this.memories.get(memory);
    if (known !== undefined) return known;
    const text = JSON.stringify(memory);
    const id = this.memoryIds.get(text) ?? String(this.memoryIds.size);
    this.memoryIds.set(text, id);
    this.memories.set(memory, id);
    return id;
  }
}

class GraphSearch implements Search {
  private readonly known = new Map<State, boolean>();

  constructor(
    private readonly graph: TurnGraph,
    private readonly demanding: readonly HeldCard[],
  ) {}

  canFinishFrom(turn: Turn, index: number): boolean {
    return this.leadsToEnd(this.graph.stateAt(turn, index));
  }

  canFinishByPassing(turn: Turn, index: number): boolean {
    return this.leadsToEnd(this.graph.exitBy(turn, index, null));
  }

  canFinishWith(before: Turn, index: number, action: Action): boolean {
    return this.leadsToEnd(this.graph.exitBy(before, index, action));
  }

  private meetsDemands(turn: Turn, index: number): boolean {
    return this.demanding.every(({ power }) => power.demands?.(turn, this.graph.rules.plan.slice(index)));
  }

  private leadsToEnd(exit: Exit): boolean {
    if (exit === null) return false;
    if ('ends' in exit) return this.meetsDemands(exit.turn, Infinity);
    const known = this.known.get(exit);
    if (known !== undefined) return known;
    if (!this.meetsDemands(exit.turn, exit.index)) return false;
    return exit.index >= this.graph.rules.plan.length || this.searchPhase(exit);
  }

  /** Breadth first through the states of one phase, of which there are several only if it repeats. */
  private searchPhase(first: State): boolean {
    const reachedFrom = new Map<State, State | null>().set(first, null);
    for (const state of reachedFrom.keys()) {
      for (let at = 0, exit; (exit = this.graph.exitAt(state, at)) !== undefined; at++) {
        if (exit && 'index' in exit && exit.index === first.index && !this.known.has(exit)) {
          if (!reachedFrom.has(exit) && this.meetsDemands(exit.turn, exit.index)) reachedFrom.set(exit, state);
        } else if (this.leadsToEnd(exit)) {
          for (let on: State | null | undefined = state; on; on = reachedFrom.get(on)) this.known.set(on, true);
          return true;
        }
      }
    }
    for (const state of reachedFrom.keys()) this.known.set(state, false);
    return false;
  }
}
