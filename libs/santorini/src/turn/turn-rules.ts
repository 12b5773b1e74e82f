import type { Seat } from '@outflank/rules';
import { TOP, type Board } from '../board/board';
import type { HeldCard } from '../power';
import { isWrittenPhase, plyOf, type AddedAction, type Ply } from '../written-card';
import { applyEffects, moverOf, type Effect, type Step, type Turn } from './effect';
import { build, step, stepTo, type Action, type Phase } from './phase';
import { verdictOf, winBy, type Verdict } from './results';

export interface TurnProgress {
  readonly turn: Turn;
  readonly effects: readonly Effect[];
}

/** The card that rules a move out, and what the players are told. */
export interface Objector {
  readonly module: string;
  readonly message: string;
}

export const DEFAULT_PHASES: readonly Phase[] = [step, build];

export const outrightWinner = (cards: readonly HeldCard[], board: Board): Seat | null =>
  cards.find(({ power }) => power.winsOutright?.(board))?.seat ?? null;

const followedBy = ({ turn, effects }: TurnProgress, more: readonly Effect[] = []): TurnProgress =>
  more.length === 0 ? { turn, effects } : { turn: applyEffects(turn, more), effects: [...effects, ...more] };

function actsWithWorkerOf(seat: Seat, [first]: readonly Effect[], before: Turn): boolean {
  const at = first?.type === 'WorkerMoved' ? first.from : moverOf(before);
  return before.board.workerAt(at)?.owner === before.board.ownerFor(seat);
}

/** One seat's turn under the cards in play, one action at a time. A Search finds whether it can be finished. */
export class TurnRules {
  readonly plan: readonly Phase[];
  readonly own: HeldCard | undefined;
  /** The enemies' cards. In an extra turn they only forbid, and are not listed here. */
  readonly opposing: readonly HeldCard[];
  private readonly forbidding: readonly HeldCard[];
  readonly hasWrittenCard: boolean;
  private readonly lastMove: number;
  private readonly seats: readonly Seat[];

  constructor(
    private readonly seat: Seat,
    private readonly cards: readonly HeldCard[],
    { board, seats }: { readonly board: Board; readonly seats: readonly Seat[] },
    readonly isExtra: boolean,
  ) {
    this.seats = seats;
    this.own = cards.findLast((card) => card.seat === seat);
    this.forbidding = cards.filter((card) => board.areEnemies(card.seat, seat));
    this.opposing = isExtra ? [] : this.forbidding;
    this.plan = isExtra ? (this.own?.power.extraTurn?.plan ?? []) : (this.own?.power.plan ?? DEFAULT_PHASES);
    this.lastMove = this.plan.findLastIndex(({ kind }) => kind === 'move');
    this.hasWrittenCard = cards.some(({ written }) => written);
  }

  phase(index: number): Phase {
    const phase = this.plan[index];
    if (!phase) throw new RangeError('The stage is no phase of this turn.');
    return phase;
  }

  /** The name by which expressions know a phase. */
  labelOf(index: number): string {
    const phase = this.plan[index];
    return isWrittenPhase(phase) ? phase.label : (phase?.name ?? '');
  }

  /** What the mover's card allows, before any ban. A move may be there twice, by two routes. */
  candidates(turn: Turn, index: number): readonly Action[] {
    return this.phase(index).actions(turn, this.own ?? { seat: this.seat, state: {} });
  }

  /** Those that no card forbids. */
  offered(turn: Turn, index: number): readonly Action[] {
    return this.candidates(turn, index).filter(
      (action) => !this.forbidder(action, turn) && !(this.hasWrittenCard && this.banOn(action, turn, index)),
    );
  }

  forbidder({ effects }: Action, before: Turn): HeldCard | undefined {
    const cards = this.isExtra
      ? this.forbidding.filter(({ seat }) => !actsWithWorkerOf(seat, effects, before))
      : this.opposing;
    return cards.find((card) => effects.some((effect) => card.power.forbids?.(effect, before, card)));
  }

  /** The first written card that bans the move, and its message. */
  banOn(action: Action, before: Turn, index: number): Objector | null {
    const ply = plyOf(action, before, this.labelOf(index));
    for (const { written, seat, self } of this.cards) {
      const message = written?.ban(ply, seat) ?? null;
      if (message !== null) return { module: self.key, message };
    }
    return null;
  }

  /** Of the moves after which the turn can be finished, those that a preference rules out. Some always remain. */
  passedOver(finishable: () => readonly Action[], before: Turn, index: number): Map<string, Objector> {
    const found = new Map<string, Objector>();
    for (const { written, seat, self } of [...this.opposing, ...(this.own ? [this.own] : [])]) {
      if (!written?.hasPreferences) continue;
      const left = finishable().filter(({ move }) => !found.has(move));
      const moves = new Map(left.map((action) => [plyOf(action, before, this.labelOf(index)), action.move]));
      for (const [ply, message] of written.passedOver([...moves.keys()], seat))
        found.set(moves.get(ply) ?? '', { module: self.key, message });
    }
    return found;
  }

  vetoed(taken: Step, before: Turn, index: number): boolean {
    return this.cards.some(
      (card) =>
        (this.opposing.includes(card) && card.power.vetoes?.(taken)) ||
        card.written?.vetoes(plyOf(stepTo(before, taken.from, taken.to), before, this.labelOf(index)), card.seat),
    );
  }

  /** Applies an action. A winning step wins unless a card vetoes it, and then nothing follows it. */
  take(before: Turn, index: number, action: AddedAction): TurnProgress & { readonly result: Verdict | null } {
    const { effects } = action;
    const turn = applyEffects(before, effects);
    if (this.isExtra) return { turn, effects, result: null };
    const taken = turn.step === before.step ? null : turn.step;
    const claimed =
      taken && ((taken.rise > 0 && turn.board.heightOf(taken.to) === TOP) || this.own?.power.winsByStep?.(taken, turn));
    const winner = claimed && !this.vetoed(taken, before, index) ? this.seat : outrightWinner(this.cards, turn.board);
    if (winner !== null || !this.own?.written?.followsMoves)
      return { turn, effects, result: winner === null ? null : winBy(turn.board, winner) };

    const ply = plyOf(action, before, this.labelOf(index));
    const acted = followedBy({ turn, effects }, action.follows?.(turn, ply));
    const done = followedBy(acted, this.own.written.triggered(acted.turn, ply, this.seat));
    const result = this.judge(done.turn, ply, () => taken !== null && this.vetoed(taken, before, index));
    return { turn: done.turn, effects: done.effects, result };
  }

  /** Whether the written cards end the game. Only the mover's judges a single move. */
  judge(turn: Turn, after: Ply | 'turn', isVetoed = (): boolean => false): Verdict | null {
    const winner = outrightWinner(this.cards, turn.board);
    if (winner !== null) return winBy(turn.board, winner);
    const found = (after === 'turn' ? this.cards : [this.own]).flatMap(
      (card) =>
        card?.written?.endings(turn, after, card.seat).map((each) => ({ ...each, module: card.self.key })) ?? [],
    );
    const standing = found.filter(
      ({ result, seat }) => !(result === 'win' && !turn.board.areEnemies(seat, this.seat) && isVetoed()),
    );
    return verdictOf(standing, turn, this.seats);
  }

  /** Whether the opposing cards let the moving end here. Always true after the last move phase. */
  mayStop(turn: Turn, index: number): boolean {
    return index > this.lastMove || this.opposing.every((card) => card.power.mayStop?.(turn, card) ?? true);
  }

  maySkip(turn: Turn, index: number): boolean {
    const phase = this.phase(index);
    return phase.need !== 'required' || (isWrittenPhase(phase) && !phase.isDue(turn));
  }

  /** Goes on to the next phase, or gives null if that is not allowed. To skip a phase is to skip its repeats. */
  leave(turn: Turn, from: number, acted: boolean): (TurnProgress & { readonly index: number }) | null {
    const isRepeat = (phase: Phase | undefined): boolean => isWrittenPhase(phase) && phase.again;
    let index = from + 1;
    while (!acted && isRepeat(this.plan[index])) index++;
    if (this.isExtra || from > this.lastMove || index <= this.lastMove) return { turn, effects: [], index };
    if (!this.mayStop(turn, from)) return null;
    const { power, written } = this.own ?? {};
    const effects = power?.afterMoving?.(turn) ?? (turn.step && written?.triggered(turn, 'moving', this.seat)) ?? [];
    return { turn: applyEffects(turn, effects), effects, index };
  }

  /** The effects at the end of the turn, the mover's first. */
  finish(turn: Turn): TurnProgress {
    if (this.isExtra) return { turn, effects: [] };
    return [this.own, ...this.opposing].reduce(
      (done, card) => followedBy(done, card?.written?.triggered(done.turn, 'turn', card.seat)),
      followedBy({ turn, effects: [] }, this.own?.power.afterTurn?.(turn)),
    );
  }
}
