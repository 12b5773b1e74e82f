import type { Seat } from '@outflank/rules';
import { TOP, type Board } from '../board/board';
import type { HeldCard } from '../power';
import { applyEffects, type Effect, type Step, type Turn } from './effect';
import { build, step, type Action, type Phase } from './phase';

export interface TurnProgress {
  readonly turn: Turn;
  readonly effects: readonly Effect[];
}

const DEFAULT_PHASES: readonly Phase[] = [step, build];

export const outrightWinner = (cards: readonly HeldCard[], board: Board): Seat | null =>
  cards.find(({ power }) => power.winsOutright?.(board))?.seat ?? null;

/** One seat's turn under the cards in play, one action at a time. TurnSearch finds whether it can be finished. */
export class TurnRules {
  readonly plan: readonly Phase[];
  readonly opposing: readonly HeldCard[];
  private readonly own: HeldCard | undefined;
  private readonly lastMove: number;

  constructor(
    private readonly seat: Seat,
    private readonly cards: readonly HeldCard[],
  ) {
    this.own = cards.find((card) => card.seat === seat);
    this.opposing = cards.filter((card) => card.seat !== seat);
    this.plan = this.own?.power.plan ?? DEFAULT_PHASES;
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

  /** Applies an action. A winning step wins unless an opposing card vetoes it. */
  take(before: Turn, { effects }: Action): { readonly turn: Turn; readonly winner: Seat | null } {
    const turn = applyEffects(before, effects);
    const taken = turn.step === before.step ? null : turn.step;
    const claimed =
      taken && ((taken.rise > 0 && turn.board.heightOf(taken.to) === TOP) || this.own?.power.winsByStep?.(taken, turn));
    return { turn, winner: claimed && !this.vetoed(taken) ? this.seat : outrightWinner(this.cards, turn.board) };
  }

  /** Whether the opposing cards let the moving end here. Always true after the last move phase. */
  mayStop(turn: Turn, index: number): boolean {
    return index > this.lastMove || this.opposing.every((card) => card.power.mayStop?.(turn, card) ?? true);
  }

  /** Goes on to the next phase, or gives null if that is not allowed. */
  leave(turn: Turn, index: number): TurnProgress | null {
    if (index !== this.lastMove) return { turn, effects: [] };
    if (!this.mayStop(turn, index)) return null;
    const effects = this.own?.power.afterMoving?.(turn) ?? [];
    return { turn: applyEffects(turn, effects), effects };
  }

  finish(turn: Turn): TurnProgress {
    const effects = this.own?.power.afterTurn?.(turn) ?? [];
    return { turn: applyEffects(turn, effects), effects };
  }
}
