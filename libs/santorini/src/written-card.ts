import type { EventOf, Memory, Seat } from '@outflank/rules';
import type { Space } from './board/space';
import { toMove } from './move';
import type { Effect, Turn } from './turn/effect';
import type { Action, Phase } from './turn/phase';

export const RULE = 'rule';
export const BOTH = 'both';

/** A move or a pass, as a card's expressions see it. */
export interface Ply {
  /** `step`, `build`, `dome`, `pass` or a card's own verb. */
  readonly action: string;
  readonly space: Space;
  readonly target: Space;
  /** What the move itself does. */
  readonly effects: readonly Effect[];
  readonly before: Turn;
  readonly phase: string;
}

export const actionOf = (verb: string): string => (verb === 'move' ? 'step' : verb);

export function plyOf({ move, effects }: Action, before: Turn, phase: string): Ply {
  // The search comes here for every step and build, whose spaces are quicker to read from the effect than the text.
  const [first] = effects;
  if (first?.type === 'WorkerMoved' && move.startsWith('move '))
    return { action: 'step', space: first.from, target: first.to, effects, before, phase };
  if (first?.type === 'BlockBuilt' && move.startsWith('build '))
    return { action: 'build', space: first.space, target: first.space, effects, before, phase };
  const { verb, from, to } = toMove(move, before.board);
  return { action: actionOf(verb), space: from, target: to, effects, before, phase };
}

/** A move that a card adds. */
export interface AddedAction extends Action {
  /** What its `do` gives once the step or build is made. */
  follows?(turn: Turn, ply: Ply): readonly Effect[];
}

export interface WrittenPhase extends Phase {
  /** Its name in expressions, which all the repeats of a phase share. */
  readonly label: string;
  /** Whether it repeats the phase before it, and so is skipped along with that. */
  readonly again: boolean;
  /** False where its `when` leaves it out of the turn. */
  isDue(turn: Turn): boolean;
  /** For each action that it does not leave to the usual clauses, the message of a refusal. */
  readonly messages: Readonly<Record<string, string>>;
}

export const isWrittenPhase = (phase: Phase | undefined): phase is WrittenPhase =>
  phase !== undefined && 'label' in phase;

export interface Ending {
  readonly result: 'win' | 'lose' | 'draw';
  readonly seat: Seat;
  readonly part: string;
  readonly message: string;
}

/** What a card that is written as data does, beyond its `plan`. `holder` is the seat that holds it. */
export interface WrittenHooks {
  /** The message of the first ban that rules the move out. */
  ban(ply: Ply, holder: Seat): string | null;
  /** Of these legal moves, those that its preferences rule out, each with the message. */
  passedOver(plies: readonly Ply[], holder: Seat): ReadonlyMap<Ply, string>;
  readonly hasPreferences: boolean;
  vetoes(ply: Ply, holder: Seat): boolean;
  /** The effects of its triggers after a move, or at a moment of the turn. */
  triggered(turn: Turn, after: Ply | 'moving' | 'turn', holder: Seat): readonly Effect[];
  endings(turn: Turn, after: Ply | 'turn', holder: Seat): readonly Ending[];
  initialEvents(seats: readonly Seat[]): readonly EventOf<'ModuleStateSet'>[];
  /** Whether what is remembered under its key is a state that it can have. */
  fits(memory: Memory): boolean;
  /** Whether any effect or ending can follow a single move. */
  readonly followsMoves: boolean;
  /** Whether its holder's moves can change the board by more than a step or a build does. */
  readonly changesBoard: boolean;
  /** Whether its holder's turn depends on where the latest step came from. */
  readonly readsLastStep: boolean;
  /** Its verbs that name no space. */
  readonly bareVerbs: readonly string[];
}

/** What the players see of a card. */
export interface CardText {
  readonly title: string;
  readonly summary: string;
}
