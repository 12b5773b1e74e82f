import type { Seat } from '@outflank/rules';
import { TOP } from '../board/board';
import { bySpace, gridOf, nameOf, neighboursOf, type Space } from '../board/space';
import { moverOf, ownSpaces, type Effect, type Step, type Turn } from './effect';

// A search lists thousands of moves, so the usual ones are written out once.
const [STEPS, BUILDS] = [bySpace<readonly string[]>(), bySpace<string>()];

function stepText(from: Space, to: Space): string {
  const textTo = (space: Space): string => `move ${nameOf(from)} ${nameOf(space)}`;
  const { cells, first } = gridOf(from);
  return (STEPS[from] ??= cells.map(textTo))[to - first] ?? textTo(to);
}

/** Something that a player can do with one Play. */
export interface Action {
  /** As the player writes it. */
  readonly move: string;
  readonly effects: readonly Effect[];
}

/** The seat that holds a card, and what the card has remembered. */
export interface Holder<State = object> {
  readonly seat: Seat;
  readonly state: State;
}

/** One part of a turn. A turn is a list of them, and a phase that is optional and has no action is skipped. */
export interface Phase<State = object> {
  /** Unique in its turn. It is stored in the stage. */
  readonly name: string;
  readonly kind: 'move' | 'build' | 'power';
  /** `repeats` is optional too, each time. Its actions may not depend on where the latest step came from. */
  readonly need: 'required' | 'optional' | 'repeats';
  /** Declares that none of its steps climbs, which saves searching for one that does. */
  readonly level?: true;
  actions(turn: Turn, holder: Holder<State>): readonly Action[];
}

/** The action of one step by the worker on `from`, with any further effects. */
export function stepTo({ board, seat }: Turn, from: Space, to: Space, ...also: readonly Effect[]): Action {
  return {
    move: stepText(from, to),
    effects: [{ type: 'WorkerMoved', owner: board.workerAt(from)?.owner ?? seat, from, to }, ...also],
  };
}

/** The neighbours at most one level higher, free or not. */
const withinClimb = ({ board }: Turn, from: Space): Space[] =>
  neighboursOf(from).filter((to) => board.heightOf(to) <= board.heightOf(from) + 1);

/** A worker's ordinary steps, or those of them that pass a test. */
export function stepsFrom(turn: Turn, from: Space, wanted?: (to: Space, rise: number) => boolean): Action[] {
  const { board } = turn;
  return withinClimb(turn, from)
    .filter((to) => board.isFree(to) && (wanted?.(to, board.heightOf(to) - board.heightOf(from)) ?? true))
    .map((to) => stepTo(turn, from, to));
}

/** `stepsFrom` for all the seat's workers. */
export const ownSteps = (turn: Turn, wanted?: (step: Step) => boolean): Action[] =>
  ownSpaces(turn).flatMap((from) => stepsFrom(turn, from, wanted && ((to, rise) => wanted({ from, to, rise }))));

/** Steps onto an enemy, who is forced to the space that `away` names. That must be free, or the one just left. */
export const stepsOntoEnemies =
  (away: (from: Space, to: Space) => Space) =>
  (turn: Turn): Action[] =>
    ownSpaces(turn).flatMap((from) =>
      withinClimb(turn, from).flatMap((to) => {
        const [enemy, landing] = [turn.board.enemyAt(to, turn.seat), away(from, to)];
        if (!enemy || !(landing === from || turn.board.isFree(landing))) return [];
        return [stepTo(turn, from, to, { type: 'WorkerForced', owner: enemy.owner, from: to, to: landing })];
      }),
    );

/** The action of building a block there. */
export const blockOn = (space: Space): Action => ({
  move: (BUILDS[space] ??= `build ${nameOf(space)}`),
  effects: [{ type: 'BlockBuilt', space }],
});
/** The action of building a dome there, at any level. */
export const domeOn = (space: Space): Action => ({
  move: `dome ${nameOf(space)}`,
  effects: [{ type: 'DomeBuilt', space }],
});

/** The neighbouring spaces with neither a worker nor a dome. */
export const freeAround = ({ board }: Turn, worker: Space): Space[] =>
  neighboursOf(worker).filter((space) => board.isFree(space));

/** A worker's ordinary builds, or those of them that pass a test. */
export function buildsAround(turn: Turn, worker: Space, wanted: (space: Space) => boolean = () => true): Action[] {
  return freeAround(turn, worker)
    .filter(wanted)
    .map((space) => (turn.board.heightOf(space) < TOP ? blockOn(space) : domeOn(space)));
}

/** The ordinary builds of all the seat's workers. */
export const ownBuilds = (turn: Turn): Action[] => ownSpaces(turn).flatMap((at) => buildsAround(turn, at));

/** The ordinary step, by either worker. */
export const step: Phase = {
  name: 'step',
  kind: 'move',
  need: 'required',
  actions: (turn) => ownSteps(turn),
};

/** The ordinary build, by the worker that moved. */
export const build: Phase = {
  name: 'build',
  kind: 'build',
  need: 'required',
  actions: (turn) => buildsAround(turn, moverOf(turn)),
};

/** The same phase with more to choose from. */
export function widened(phase: Phase, more: (turn: Turn) => readonly Action[]): Phase {
  return { ...phase, actions: (turn, holder) => [...phase.actions(turn, holder), ...more(turn)] };
}
