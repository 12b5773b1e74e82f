import type { Seat } from '@outflank/rules';
import { TOP, type Board } from '../board/board';
import type { Held } from '../power';
import { applyEffects, type Effect, type Step, type Turn } from './effect';
import { build, step, type Action, type Phase } from './phase';

export interface Advance {
  readonly turn: Turn;
  readonly effects: readonly Effect[];
}

const USUAL: readonly Phase[] = [step, build];

export const outrightWinner = (cards: readonly Held[], board: Board): Seat | null =>
  cards.find(({ power }) => power.winsOutright?.(board))?.seat ?? null;

/** One seat's turn under the cards in play, a single action at a time. Whether a turn can be finished is for Search. */
export class TurnRules {
  readonly plan: readonly Phase[];
  readonly opposing: readonly Held[];
  private readonly own: Held | undefined;
  private readonly lastMove: number;

  constructor(
    private readonly seat: Seat,
    private readonly cards: readonly Held[],
  ) {
    this.own = cards.find((card) => card.seat === seat);
    this.opposing = cards.filter((card) => card.seat !== seat);
    this.plan = this.own?.power.plan ?? USUAL;
    this.lastMove = this.plan.findLastIndex(({ kind }) => kind === 'move');
  }

  phase(index: number): Phase {
    const phase = this.plan[index];
    if (!phase) throw new RangeError('The stage is no phase of this turn.');
    return phase;
  }

  /** What the mover's card allows, less what the others forbid. A move may be there twice, by two routes. */
  offered(turn: Turn, index: number): readonly Action[] {
    const actions = this.phase(index).actions(turn, this.own ?? { seat: this.seat, state: {} });
    return actions.filter(({ effects }) => !this.forbidden(effects, turn));
  }

  private forbidden(effects: readonly Effect[], before: Turn): boolean {
    return this.opposing.some((card) => effects.some((effect) => card.power.forbids?.(effect, before, card)));
  }

  vetoed(taken: Step): boolean {
    return this.opposing.some(({ power }) => power.vetoes?.(taken));
  }

  /** Wins are claimed, and then vetoed. */
  take(before: Turn, { effects }: Action): { readonly turn: Turn; readonly winner: Seat | null } {
    const turn = applyEffects(before, effects);
    const taken = turn.step === before.step ? null : turn.step;
    const claimed =
      taken && ((taken.rise > 0 && turn.board.heightOf(taken.to) === TOP) || this.own?.power.winsByStep?.(taken, turn));
    return { turn, winner: claimed && !this.vetoed(taken) ? this.seat : outrightWinner(this.cards, turn.board) };
  }

  /** Whether the other cards let the moving end here. Once it has ended, they have no more to say. */
  mayStop(turn: Turn, index: number): boolean {
    return index > this.lastMove || this.opposing.every((card) => card.power.mayStop?.(turn, card) ?? true);
  }

  /** Goes on to the next phase, or gives null if that is not allowed. */
  leave(turn: Turn, index: number): Advance | null {
    if (index !== this.lastMove) return { turn, effects: [] };
    if (!this.mayStop(turn, index)) return null;
    const effects = this.own?.power.afterMoving?.(turn) ?? [];
    return { turn: applyEffects(turn, effects), effects };
  }

  finish(turn: Turn): Advance {
    const effects = this.own?.power.afterTurn?.(turn) ?? [];
    return { turn: applyEffects(turn, effects), effects };
  }
}
