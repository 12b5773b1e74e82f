import { keysIn, memorize, PASS, recall, sameJson } from '@outflank/rules';
import type { Chance, EventOf, GameEvent, Memory, Seat } from '@outflank/rules';
import { PLACE, START } from './action-move';
import type { Square } from './board/square';
import type { SquaresChanged } from './events';
import type { Effect, Ply, Trigger, Turn } from './slots';

type Remembered = EventOf<'ModuleStateSet'>;

const isNews = (memory: Memory, { data: { module, seat, value } }: Remembered): boolean => {
  const known = recall(memory, module, seat);
  return known === undefined || !sameJson(known, value);
};

/** The same turn, if the effect changes neither a square nor a remembered value. */
export function applyEffect(turn: Turn, effect: Effect): Turn {
  if ('next' in effect) return turn;
  if ('type' in effect) return isNews(turn.memory, effect) ? { ...turn, memory: memorize(turn.memory, effect) } : turn;
  const board = effect.set.length > 0 ? turn.board.setAll(effect.set) : turn.board;
  return board.cells === turn.board.cells ? turn : { ...turn, board };
}

function follows({ after }: Trigger, action: string): boolean {
  if (action === START || action === PASS) return after === action;
  return after === 'move' || after === (action === PLACE ? 'placement' : 'action');
}

/** Applies the effects of one ply in turn, and keeps the events that record what they changed. */
export class PlyEffects {
  /** The seat that the last such effect named, and its module. */
  next: { readonly seat: Seat; readonly module: string } | null = null;

  private readonly changes: SquaresChanged[] = [];
  private readonly remembered: Remembered[] = [];
  private readonly firstMemory: Memory;
  private firstWave: readonly Square[];

  constructor(
    /** The mover's view, with the effects so far. */
    public turn: Turn,
    readonly ply: Ply,
    readonly chance: Chance,
  ) {
    this.firstMemory = turn.memory;
    this.firstWave = ply.flips;
  }

  /** One event for each change to the board, and then one for each memory that ends up different. */
  get events(): readonly GameEvent[] {
    if (this.remembered.length === 0) return this.changes;
    return [...this.changes, ...this.remembered.filter((event) => isNews(this.firstMemory, event))];
  }

  /** Applies what the move itself does. */
  perform(module: string, effects: readonly Effect[]): void {
    const before = this.turn;
    this.apply(module, effects);
    const changed = this.record(module, before);
    if (this.ply.action !== PLACE) this.firstWave = changed;
  }

  runPlyTriggers(): void {
    this.run((trigger) => follows(trigger, this.ply.action));
  }

  runTurnTriggers(): void {
    this.run(({ after }) => after === 'turn');
  }

  apply(module: string, effects: readonly Effect[]): void {
    for (const effect of effects) {
      const before = this.turn;
      this.turn = applyEffect(before, effect);
      if ('next' in effect && before.seats.includes(effect.next)) this.next = { seat: effect.next, module };
      if ('type' in effect && this.turn !== before) this.remember(effect);
    }
  }

  private remember(event: Remembered): void {
    const { module, seat } = event.data;
    const index = this.remembered.findIndex(({ data }) => data.module === module && data.seat === seat);
    this.remembered[index < 0 ? this.remembered.length : index] = event;
  }

  private run(isDue: (trigger: Trigger) => boolean): void {
    const { slots } = this.turn;
    for (const [index, triggers] of slots.triggers.entries())
      for (const trigger of triggers) if (isDue(trigger)) this.repeat(keysIn(slots, 'triggers')[index] ?? '', trigger);
  }

  private repeat(module: string, trigger: Trigger): void {
    const first = this.turn;
    let wave = this.firstWave;
    let reached: Set<Square> | undefined;
    for (let left = trigger.repeat ?? 1; left > 0; left--) {
      const before = this.turn;
      this.apply(module, trigger.effects(before, this.ply, this.chance, wave));
      if (this.turn === before) break;
      if (left === 1) break;
      reached ??= new Set();
      for (const square of wave) reached.add(square);
      wave = this.turn.board.changedSince(before.board).filter((square) => !reached?.has(square));
    }
    this.record(module, first);
  }

  private record(module: string, before: Turn): Square[] {
    const { board } = this.turn;
    const changed = board.changedSince(before.board);
    const changes = changed.map((square) => ({ square: square.name, to: board.get(square) }));
    if (changes.length > 0) this.changes.push({ type: 'SquaresChanged', data: { module, changes } });
    return changed;
  }
}
