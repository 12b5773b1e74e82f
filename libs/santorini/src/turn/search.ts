import type { HeldCard } from '../power';
import { moverOf, type Turn } from './effect';
import type { Action } from './phase';
import type { TurnRules } from './turn-rules';

/** Turns with the same key have the same continuations, so the search never follows a cycle twice. */
function keyOf(turn: Turn, index: number): string {
  const flags = Number(turn.climbed) + 2 * Number(turn.descended);
  return String.fromCharCode(
    index,
    flags,
    moverOf(turn),
    turn.board.workers.length,
    ...turn.board.workers.map(({ at }) => at),
    ...turn.built,
  );
}

interface Visit {
  readonly turn: Turn;
  readonly key: string;
  readonly from: Visit | null;
}

/** Finds whether a turn can still be finished. It stops at the first way, and never lists whole turns. */
export interface Search {
  /** Whether the turn can be finished from this phase. */
  canFinishFrom(turn: Turn, index: number): boolean;
  canFinishByPassing(turn: Turn, index: number): boolean;
  /** Whether the action ends the game, or the turn can be finished after it. */
  canFinishWith(before: Turn, index: number, action: Action): boolean;
}

/** The search where no card is written as data. Phases in code are cheap, so it keeps only what ends a cycle. */
export class TurnSearch implements Search {
  private readonly known = new Map<string, boolean>();

  private constructor(
    private readonly rules: TurnRules,
    private readonly demanding: readonly HeldCard[],
  ) {}

  /**
   * A search that enforces each "if possible" demand that can still be met. `reached` means that legal moves led here,
   * so this state is known to be finishable, as is any that can return to it.
   */
  static at(rules: TurnRules, turn: Turn, index: number, reached: boolean): TurnSearch {
    let search = new TurnSearch(rules, []);
    if (reached) search.known.set(keyOf(turn, index), true);
    for (const card of rules.opposing.filter(({ power }) => 'demands' in power)) {
      const stricter = new TurnSearch(rules, [...search.demanding, card]);
      if (stricter.canFinishFrom(turn, index)) search = stricter;
    }
    return search;
  }

  canFinishFrom(turn: Turn, index: number): boolean {
    if (!this.meetsDemands(turn, index)) return false;
    const need = this.rules.plan[index]?.need;
    if (need === undefined) return true;
    if (need === 'repeats') return this.searchRepeatingPhase(turn, index);
    return (
      this.canFinishByPassing(turn, index) ||
      this.rules.offered(turn, index).some((action) => this.canFinishWith(turn, index, action))
    );
  }

  canFinishByPassing(turn: Turn, index: number): boolean {
    return this.rules.phase(index).need !== 'required' && this.canFinishPast(turn, index);
  }

  canFinishWith(before: Turn, index: number, action: Action): boolean {
    const { turn, result } = this.rules.take(before, index, action);
    if (result) return this.mayEndGame(turn, index);
    return this.rules.phase(index).need === 'repeats'
      ? this.canFinishFrom(turn, index)
      : this.canFinishPast(turn, index);
  }

  private canFinishPast(turn: Turn, index: number): boolean {
    const left = this.rules.leave(turn, index, true);
    return left !== null && this.canFinishFrom(left.turn, index + 1);
  }

  private mayEndGame(turn: Turn, index: number): boolean {
    return this.rules.mayStop(turn, index) && this.meetsDemands(turn, Infinity);
  }

  private meetsDemands(turn: Turn, index: number): boolean {
    return this.demanding.every(({ power }) => power.demands?.(turn, this.rules.plan.slice(index)));
  }

  /** Breadth first, since a way to leave the phase is nearly always close. */
  private searchRepeatingPhase(start: Turn, index: number): boolean {
    const first: Visit = { turn: start, key: keyOf(start, index), from: null };
    const known = this.known.get(first.key);
    if (known !== undefined) return known;
    const visits = new Map([[first.key, first]]);
    for (const visit of visits.values()) {
      if (this.canFinishPast(visit.turn, index)) return this.markFinishable(visit);
      for (const action of this.rules.offered(visit.turn, index)) {
        const { turn, result } = this.rules.take(visit.turn, index, action);
        const key = keyOf(turn, index);
        const ends = result === null ? this.known.get(key) : this.mayEndGame(turn, index);
        if (ends) return this.markFinishable(visit);
        if (ends === undefined && !visits.has(key) && this.meetsDemands(turn, index))
          visits.set(key, { turn, key, from: visit });
      }
    }
    for (const key of visits.keys()) this.known.set(key, false);
    return false;
  }

  private markFinishable(last: Visit): true {
    for (let visit: Visit | null = last; visit; visit = visit.from) this.known.set(visit.key, true);
    return true;
  }
}
