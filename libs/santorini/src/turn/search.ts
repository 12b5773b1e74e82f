import type { Held } from '../power';
import { moverOf, type Turn } from './effect';
import type { Action } from './phase';
import type { TurnRules } from './turn-rules';

/** Two turns with the same key have the same future, so a walk that comes back on itself is not followed again. */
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
export class Search {
  private readonly known = new Map<string, boolean>();

  private constructor(
    private readonly rules: TurnRules,
    private readonly demanding: readonly Held[],
  ) {}

  /**
   * The search that keeps to each "if possible" demand that can still be met from here. `reached` says that legal
   * moves led here, so that the turn is known to have an end, and so is any walk that can come back.
   */
  static at(rules: TurnRules, turn: Turn, index: number, reached: boolean): Search {
    let search = new Search(rules, []);
    if (reached) search.known.set(keyOf(turn, index), true);
    for (const card of rules.opposing.filter(({ power }) => 'demands' in power)) {
      const stricter = new Search(rules, [...search.demanding, card]);
      if (stricter.from(turn, index)) search = stricter;
    }
    return search;
  }

  /** Whether the turn can be finished from this phase. */
  from(turn: Turn, index: number): boolean {
    if (!this.onCourse(turn, index)) return false;
    const need = this.rules.plan[index]?.need;
    if (need === undefined) return true;
    if (need === 'repeats') return this.walk(turn, index);
    return (
      this.byPassing(turn, index) || this.rules.offered(turn, index).some((action) => this.through(turn, index, action))
    );
  }

  byPassing(turn: Turn, index: number): boolean {
    return this.rules.phase(index).need !== 'required' && this.past(turn, index);
  }

  /** Whether the action ends the game, or the turn can be finished after it. */
  through(before: Turn, index: number, action: Action): boolean {
    const { turn, winner } = this.rules.take(before, action);
    if (winner !== null) return this.mayEndGame(turn, index);
    return this.rules.phase(index).need === 'repeats' ? this.from(turn, index) : this.past(turn, index);
  }

  private past(turn: Turn, index: number): boolean {
    const left = this.rules.leave(turn, index);
    return left !== null && this.from(left.turn, index + 1);
  }

  private mayEndGame(turn: Turn, index: number): boolean {
    return this.rules.mayStop(turn, index) && this.onCourse(turn, Infinity);
  }

  private onCourse(turn: Turn, index: number): boolean {
    return this.demanding.every(({ power }) => power.demands?.(turn, this.rules.plan.slice(index)));
  }

  /** Breadth first through a phase that repeats, since the way out is nearly always close. */
  private walk(start: Turn, index: number): boolean {
    const first: Visit = { turn: start, key: keyOf(start, index), from: null };
    const settled = this.known.get(first.key);
    if (settled !== undefined) return settled;
    const visits = new Map([[first.key, first]]);
    for (const visit of visits.values()) {
      if (this.past(visit.turn, index)) return this.found(visit);
      for (const action of this.rules.offered(visit.turn, index)) {
        const { turn, winner } = this.rules.take(visit.turn, action);
        const key = keyOf(turn, index);
        const ends = winner === null ? this.known.get(key) : this.mayEndGame(turn, index);
        if (ends) return this.found(visit);
        if (ends === undefined && !visits.has(key) && this.onCourse(turn, index))
          visits.set(key, { turn, key, from: visit });
      }
    }
    for (const key of visits.keys()) this.known.set(key, false);
    return false;
  }

  private found(last: Visit): true {
    for (let visit: Visit | null = last; visit; visit = visit.from) this.known.set(visit.key, true);
    return true;
  }
}
