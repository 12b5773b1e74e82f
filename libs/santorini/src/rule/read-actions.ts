import { quote, timesOver, type Path, type Work } from '@outflank/rules';
import { TOP } from '../board/board';
import { nameOf, neighboursOf, NOWHERE, type Space } from '../board/space';
import type { Effect } from '../turn/effect';
import { blockOn, domeOn, stepTo, type Action } from '../turn/phase';
import { plyOf, type AddedAction, type Ply } from '../written-card';
import { MET, plyContext, spacesFrom } from './context';
import type { CardContext, Expression } from './context';
import type { Reading } from './reading';
import { readEffects, type Effects } from './read-effects';
import { USUAL_ACTIONS, type WrittenAction } from './schema';
import { SPACE_LIST } from './values';

/** One entry of `actions`. */
export interface CardAction {
  readonly message: string;
  /** Its moves in a phase whose workers are these. */
  list(context: CardContext, workers: readonly Space[]): AddedAction[];
  /** The most moves that it adds for so many workers, and the work of listing them. */
  listing(workers: number): { readonly most: number; readonly work: readonly Work[] };
  /** The work that follows one of them. */
  readonly following: readonly Work[];
}

interface Fields {
  readonly verb: string;
  readonly on: Expression<readonly Space[]> | null;
  readonly to: Expression<readonly Space[]> | null;
  readonly push: Expression<Space> | null;
  readonly effects: Effects;
}

function addedSteps({ on, to, push }: Fields, context: CardContext, workers: readonly Space[]): Action[] {
  const { turn, seat, phase } = context;
  const { board } = turn;
  const stepsTo = (from: Space, target: Space): Action[] => {
    if (board.isFree(target)) return [stepTo(turn, from, target)];
    const enemy = board.enemyAt(target, seat);
    if (!enemy || !push) return [];
    const landing = push.evaluate(plyContext(turn, seat, plyOf(stepTo(turn, from, target), turn, phase)));
    const forced: Effect = { type: 'WorkerForced', owner: enemy.owner, from: target, to: landing };
    return landing === from || board.isFree(landing) ? [stepTo(turn, from, target, forced)] : [];
  };
  const targetsFrom = (space: Space): readonly Space[] =>
    to
      ? spacesFrom(to, { ...context, space })
      : neighboursOf(space).filter((next) => board.heightOf(next) <= board.heightOf(space) + 1);
  return (on ? spacesFrom(on, context) : workers)
    .filter((from) => board.workerAt(from)?.owner === board.ownerFor(seat))
    .flatMap((from) => targetsFrom(from).flatMap((target) => stepsTo(from, target)));
}

function addedBuilds({ verb, on }: Fields, context: CardContext, workers: readonly Space[]): Action[] {
  const { board } = context.turn;
  const spaces = (on ? spacesFrom(on, context) : [...new Set(workers.flatMap(neighboursOf))]).filter((space) =>
    board.isFree(space),
  );
  return spaces.map((space) => (verb === 'dome' || board.heightOf(space) === TOP ? domeOn(space) : blockOn(space)));
}

function ownMoves({ verb, on, to, effects }: Fields, context: CardContext, card: string): Action[] {
  const { turn, seat, phase } = context;
  const moveOn = (...spaces: Space[]): Action => {
    const [space = NOWHERE, target = space] = spaces;
    const ply: Ply = { action: verb, space, target, effects: [], before: turn, phase };
    return {
      move: [verb, ...spaces.map(nameOf)].join(' '),
      effects: [{ type: 'PowerUsed', card }, ...effects.run(plyContext(turn, seat, ply))],
    };
  };
  if (!on) return [moveOn()];
  return spacesFrom(on, context).flatMap((space) =>
    to ? spacesFrom(to, { ...context, space }).map((target) => moveOn(space, target)) : moveOn(space),
  );
}

function checkFields({ reader }: Reading, verb: string, written: WrittenAction, path: Path): void {
  const fault = (key: string, message: string): void => reader.fault([...path, key], message);
  if (written.push !== undefined && verb !== 'step')
    fault('push', 'Only a `step` takes `push`. Use the effect `force`.');
  if (verb === 'step' && [written.on, written.to, written.push].every((field) => field === undefined))
    reader.fault(
      path,
      'This adds no step to the usual ones. Give `on`, `to` or `push`; to take steps away, use `bans`.',
    );
  if (verb === 'build' && written.on === undefined)
    reader.fault(path, 'This adds no build to the usual ones. Give `on`; to take builds away, use `bans`.');
  if (written.to === undefined || verb === 'step') return;
  if (USUAL_ACTIONS.includes(verb)) fault('to', `A ${quote(verb)} names one space, which \`on\` gives.`);
  else if (written.on === undefined) fault('to', '`to` gives a second space. Give the first with `on`.');
}

/** For making one move, and seeing whether it is a usual one. */
const ADDING = 16;

export function readAction(reading: Reading, verb: string, written: WrittenAction): CardAction {
  const path = ['actions', verb];
  checkFields(reading, verb, written, path);
  const when = reading.optional<boolean>(written.when, [...path, 'when'], MET.phase, 'bool');
  const on = reading.optional<readonly Space[]>(written.on, [...path, 'on'], MET.phase, SPACE_LIST);
  const to = reading.optional<readonly Space[]>(written.to, [...path, 'to'], MET.target, SPACE_LIST);
  const push = reading.optional<Space>(written.push, [...path, 'push'], MET.push, 'space');
  const fired = reading.part(path, 'this action was never on offer');
  const effects = readEffects(reading, written.do ?? [], [...path, 'do'], MET.afterMove);
  const fields = { verb, on, to, push, effects };
  const isOwn = !USUAL_ACTIONS.includes(verb);
  const follows: AddedAction['follows'] = (turn, ply) => effects.run(plyContext(turn, turn.seat, ply));

  function movesIn(context: CardContext, workers: readonly Space[]): AddedAction[] {
    if (isOwn) return ownMoves(fields, context, reading.state.self.key);
    const moves = (verb === 'step' ? addedSteps : addedBuilds)(fields, context, workers);
    return written.do ? moves.map((move) => ({ ...move, follows })) : moves;
  }

  return {
    message: reading.refusal(written.message),
    list(context, workers) {
      const moves = when?.evaluate(context) === false ? [] : movesIn(context, workers);
      if (moves.length > 0) fired();
      return moves;
    },
    listing(workers) {
      const [firsts, seconds] =
        verb === 'step'
          ? [on ? Math.min(2, reading.mostSpaces(on)) : workers, to ? reading.mostSpaces(to) : 8]
          : [on ? reading.mostSpaces(on) : isOwn ? 1 : 8 * workers, to ? reading.mostSpaces(to) : 1];
      const work = [
        ...reading.costsOf(when, on),
        ...timesOver(firsts, [...reading.costsOf(to), ...timesOver(2, reading.costsOf(push))]),
        ...timesOver(firsts * seconds, [{ path, steps: ADDING, times: 1 }, ...(isOwn ? effects.work : [])]),
      ];
      // Steps onto neighbouring enemies are among the eight for each worker that the phase counts.
      return { most: verb === 'step' && !on && !to ? 0 : firsts * seconds, work };
    },
    following: isOwn ? [] : effects.work,
  };
}
