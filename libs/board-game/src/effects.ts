import { attributeErrors, isEvent, keysIn, memorize, recall, sameJson } from '@outflank/rules';
import type { Chance, EventOf, GameEvent, Memory, Seat } from '@outflank/rules';
import { CHANGE_KEYS, changeIn, described, fieldsOf, seatIn } from './answers';
import type { BoardChanged } from './events';
import type { Change, Position } from './position';
import type { AfterMove, Effect, Trigger } from './shape';

type Remembered = EventOf<'ModuleStateSet'>;

const isRemembered = (effect: unknown): effect is Remembered => isEvent(effect as GameEvent, 'ModuleStateSet');

function isNews(memory: Memory, { data: { module, seat, value } }: Remembered): boolean {
  const known = recall(memory, module, seat);
  return known === undefined || !sameJson(known, value);
}

/** The same object, if the effect changes neither the position nor a remembered value. */
export function applyEffect<T extends Pick<AfterMove, 'position' | 'memory'>>(state: T, effect: Effect): T {
  if ('next' in effect) return state;
  if ('type' in effect)
    return isNews(state.memory, effect) ? { ...state, memory: memorize(state.memory, effect) } : state;
  const position = state.position.with(effect);
  return position.equals(state.position) ? state : { ...state, position };
}

/** The least that leads from one position to another. */
function changeBetween(before: Position, after: Position): Change {
  const cells = after.changedSince(before);
  const byCell = <T>(read: (cell: string) => T) => Object.fromEntries(cells.map((cell) => [cell, read(cell)]));
  const [pieces, levels] = [byCell((cell) => after.at(cell)), byCell((cell) => after.levelOf(cell))];
  return trimmed({ pieces, levels, state: after.state }, before);
}

/** A change without what is already so. It looks only at the cells that are named, since a search does this at every move. */
export function trimmed({ pieces, levels, state }: Change, before: Position): Change {
  const change: { -readonly [Key in keyof Change]: Change[Key] } = {};
  const newPieces = pieces && differing(pieces, (cell) => before.at(cell));
  const newLevels = levels && differing(levels, (cell) => before.levelOf(cell));
  if (newPieces) change.pieces = newPieces;
  if (newLevels) change.levels = newLevels;
  if (state !== undefined && !sameJson(state, before.state)) change.state = state;
  return change;
}

/** Null if none does. */
function differing<T>(
  values: Readonly<Record<string, T>>,
  known: (cell: string) => T,
): Readonly<Record<string, T>> | null {
  const cells = Object.keys(values);
  const changed = cells.filter((cell) => values[cell] !== known(cell));
  if (changed.length === 0) return null;
  return changed.length === cells.length
    ? values
    : Object.fromEntries(changed.map((cell) => [cell, values[cell] as T]));
}

/** Applies the effects of one ply in turn, and keeps the events that record what they changed. */
export class PlyEffects {
  /** The seat that the last such effect named, and its module. */
  next: { readonly seat: Seat; readonly module: string } | null = null;

  private readonly changes: BoardChanged[] = [];
  private remembered: Remembered[] = [];

  constructor(
    /** The game with the effects so far. */
    public after: AfterMove,
    private readonly kinds: readonly string[],
    private readonly chance: Chance,
  ) {}

  /** One event for each change to the position, and then one for each memory that ends up different. */
  get events(): readonly GameEvent[] {
    if (this.remembered.length === 0) return this.changes;
    return [...this.changes, ...this.remembered.filter((event) => isNews(this.after.before.memory, event))];
  }

  /** Applies a change that the game itself makes. */
  change(change: Change): void {
    const { position } = this.after;
    this.after = applyEffect(this.after, change);
    this.record(position);
  }

  /** Runs an action or a trigger. */
  run(module: string, part: Pick<Trigger, 'effects' | 'repeat'>): void {
    const { position } = this.after;
    for (let left = part.repeat ?? 1; left > 0; left--) {
      const before = this.after;
      for (const effect of attributeErrors(module, () => this.checked(part.effects(before, this.chance)))())
        this.apply(module, effect);
      if (this.after === before) break;
    }
    this.record(position, module);
  }

  runTriggers(moment: Trigger['after']): void {
    const { slots } = this.after;
    for (const [index, triggers] of slots.triggers.entries())
      for (const trigger of triggers)
        if (trigger.after === moment) this.run(keysIn(slots, 'triggers')[index] ?? '', trigger);
  }

  private checked(effects: unknown): Effect[] {
    if (!Array.isArray(effects)) throw new TypeError(`It gave ${described(effects)}, but must give a list of effects.`);
    const { position } = this.after;
    return effects.flatMap((effect): Effect[] => {
      if (isRemembered(effect)) return [effect];
      const fields = fieldsOf(effect, [...CHANGE_KEYS, 'next'], 'effects such as `{ pieces }`');
      const named = fields.next === undefined ? [] : [{ next: seatIn(fields.next, 'next', position.seats) }];
      return [changeIn(fields, position, this.kinds), ...named];
    });
  }

  private apply(module: string, effect: Effect): void {
    const before = this.after;
    this.after = applyEffect(before, effect);
    if ('next' in effect) this.next = { seat: effect.next, module };
    if (!('type' in effect) || this.after === before) return;
    const isOther = ({ data }: Remembered): boolean =>
      data.module !== effect.data.module || data.seat !== effect.data.seat;
    this.remembered = [...this.remembered.filter(isOther), effect];
  }

  private record(before: Position, module?: string): void {
    const { position } = this.after;
    if (position === before || position.equals(before)) return;
    this.changes.push({
      type: 'BoardChanged',
      data: { ...(module && { module }), ...changeBetween(before, position) },
    });
  }
}
