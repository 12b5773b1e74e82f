import { readRemember, sameJson, recall, type Path, type Work } from '@outflank/rules';
import { TOP, type Board } from '../board/board';
import type { Space } from '../board/space';
import { applyEffects, type Effect } from '../turn/effect';
import { spacesFrom, type CardContext } from './context';
import type { Reading } from './reading';
import type { WrittenEffect, WrittenRule } from './schema';
import { SPACE_LIST } from './values';

export interface Effects {
  run(context: CardContext): Effect[];
  readonly work: readonly Work[];
}

/** For making one change, and applying it to the turn wherever it is passed on. */
const CHANGING = 30;

const ON_EACH_SPACE = {
  build: (board: Board, space: Space): Effect[] => {
    if (board.heightOf(space) < TOP) return board.hasDome(space) ? [] : [{ type: 'BlockBuilt', space }];
    return board.isFree(space) ? [{ type: 'DomeBuilt', space }] : [];
  },
  dome: (board: Board, space: Space): Effect[] => (board.isFree(space) ? [{ type: 'DomeBuilt', space }] : []),
  lower: (board: Board, space: Space): Effect[] =>
    board.heightOf(space) > 0 && !board.hasDome(space) ? [{ type: 'BlockRemoved', space }] : [],
  remove: (board: Board, space: Space): Effect[] => {
    const owner = board.workerAt(space)?.owner;
    return owner === undefined ? [] : [{ type: 'WorkerRemoved', owner, space }];
  },
};

function force(board: Board, from: Space, to: Space): Effect[] {
  const owner = board.workerAt(from)?.owner;
  return owner !== undefined && board.isFree(to) ? [{ type: 'WorkerForced', owner, from, to }] : [];
}

function swap(board: Board, from: Space, to: Space): Effect[] {
  const [first, second] = [board.workerAt(from)?.owner, board.workerAt(to)?.owner];
  if (first === undefined || second === undefined || first === second) return [];
  return [
    { type: 'WorkerForced', owner: second, from: to, to: from },
    { type: 'WorkerForced', owner: first, from, to },
  ];
}

const SINGLE = Object.keys(ON_EACH_SPACE) as (keyof typeof ON_EACH_SPACE)[];
const KINDS = [...SINGLE.map((key) => [key]), ['force', 'to'], ['swap', 'with'], ['remember', 'value', 'for']];
const CHOICE =
  'one of `build`, `dome`, `lower` and `remove`, or `force` and `to`, or `swap` and `with`, or `remember` and `value`';

function readEffect(reading: Reading, written: WrittenEffect, path: Path, has: readonly string[]): Effects {
  const { reader, state } = reading;
  if (!reading.isOneEffect(written, path, KINDS, CHOICE)) return { run: () => [], work: [] };
  const changes = (count: number): Work => ({ path, steps: CHANGING * count, times: 1 });
  const { remember, value = '' } = written;
  if (remember !== undefined) {
    const effect = readRemember(reader, state, { ...written, remember, value }, path, has);
    return {
      run: (context) =>
        effect
          .run(context)
          .filter(
            ({ data }) => !sameJson(data.value, recall(context.turn.memory ?? {}, data.module, data.seat) ?? null),
          ),
      // The search also tells the new state from the others.
      work: [...effect.work(reading.bounds), ...effect.work(reading.bounds).slice(-1)],
    };
  }
  const key = SINGLE.find((each) => written[each] !== undefined);
  if (key) {
    const spaces = reader.read<readonly Space[]>(written[key] ?? '', [...path, key], has, SPACE_LIST);
    return {
      run: (context) => spacesFrom(spaces, context).flatMap((space) => ON_EACH_SPACE[key](context.turn.board, space)),
      work: [...reading.costsOf(spaces), changes(reading.mostSpaces(spaces))],
    };
  }
  const spaceIn = (name: 'force' | 'to' | 'swap' | 'with') =>
    reader.read<Space>(written[name] ?? '', [...path, name], has, 'space');
  const [change, from, to] =
    written.force === undefined ? [swap, spaceIn('swap'), spaceIn('with')] : [force, spaceIn('force'), spaceIn('to')];
  return {
    run: (context) => change(context.turn.board, from.evaluate(context), to.evaluate(context)),
    work: [...reading.costsOf(from, to), changes(2)],
  };
}

export const changesBoard = (written: readonly WrittenEffect[] = []): boolean =>
  written.some(({ remember }) => remember === undefined);

/** Whether a card's moves can do more to the board than a step or a build does. */
export const cardChangesBoard = ({ actions = {}, triggers = [] }: WrittenRule): boolean =>
  actions.step?.push !== undefined || [...Object.values(actions), ...triggers].some((each) => changesBoard(each.do));

/** Reads a `do`. Each effect sees what the ones before it did. */
export function readEffects(
  reading: Reading,
  written: readonly WrittenEffect[],
  path: Path,
  has: readonly string[],
): Effects {
  const steps = written.map((each, index) => ({
    when: reading.optional<boolean>(each.when, [...path, index, 'when'], has, 'bool'),
    effect: readEffect(reading, each, [...path, index], has),
    fired: reading.part([...path, index], 'this effect changed nothing'),
  }));
  return {
    run(first) {
      const all: Effect[] = [];
      let context = first;
      for (const { when, effect, fired } of steps) {
        const effects = when?.evaluate(context) === false ? [] : effect.run(context);
        if (effects.length === 0) continue;
        fired();
        all.push(...effects);
        context = { ...context, turn: applyEffects(context.turn, effects) };
      }
      return all;
    },
    work: steps.flatMap(({ when, effect }) => [...reading.costsOf(when), ...effect.work]),
  };
}
