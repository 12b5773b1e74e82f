import { readRemember, timesOver, workOf, type Path, type Work } from '@outflank/rules';
import { isPiece } from '../answers';
import { applyEffect } from '../effects';
import type { Effect } from '../shape';
import { EMPTY, MET, type GameBounds, type Reading, type RuleContext } from './context';
import type { WrittenEffect } from './schema';

interface Effects {
  run(context: RuleContext): Effect[];
  work(bounds: GameBounds): Work[];
}

const KINDS = [['set', 'to'], ['setLevel', 'level'], ['remember', 'value', 'for'], ['next']] as const;
const CHOICE = 'either `set` and `to`, or `setLevel` and `level`, or `remember` and `value`, or `next`';

/** Gives each of some cells a piece or a level. */
function readSetting({ reader }: Reading, written: WrittenEffect, path: Path): Effects {
  const [where, what, type] =
    written.set === undefined ? (['setLevel', 'level', 'int'] as const) : (['set', 'to', 'piece'] as const);
  const cells = reader.read<readonly string[]>(written[where] ?? '', [...path, where], MET.effect, 'list<cell>');
  const value = reader.read<string | number>(written[what] ?? '', [...path, what], [...MET.effect, 'it'], type);
  return {
    run(context) {
      const { grid, seats } = context.now.position;
      const pieces: Record<string, string | null> = {};
      const levels: Record<string, number> = {};
      for (const it of new Set(cells.evaluate(context))) {
        const given = grid.has(it) && value.evaluate({ ...context, it });
        if (typeof given === 'number') levels[it] = given;
        else if (given === EMPTY) pieces[it] = null;
        else if (isPiece(given, seats, context.game.kinds)) pieces[it] = given;
      }
      return [{ pieces, levels }];
    },
    work(bounds) {
      const [listed = 0] = cells.cost(bounds).extent;
      const distinct = Math.min(listed, bounds.places);
      const setting = { path, steps: 30 + listed + 20 * distinct + 6 * bounds.places, times: 1 };
      return [...workOf(cells, bounds), ...timesOver(distinct, workOf(value, bounds)), setting];
    },
  };
}

function readEffect(reading: Reading, written: WrittenEffect, path: Path): Effects {
  const { reader, state } = reading;
  const { remember, value = '', next } = written;
  if (!reading.isOneEffect(written, path, KINDS, CHOICE)) return { run: () => [], work: () => [] };
  if (remember !== undefined) return readRemember(reader, state, { ...written, remember, value }, path, MET.effect);
  if (next === undefined) return readSetting(reading, written, path);
  const seat = reader.read<string>(next, [...path, 'next'], MET.effect, 'piece');
  return {
    run: (context) =>
      [seat.evaluate(context)].filter((each) => context.now.seats.includes(each)).map((each) => ({ next: each })),
    work: (bounds) => workOf(seat, bounds),
  };
}

/** Reads a `do`. Each effect sees what the ones before it did. */
export function readEffects(reading: Reading, written: readonly WrittenEffect[], path: Path): Effects {
  const steps = written.map((each, index) => ({
    when: reading.optional<boolean>(each.when, [...path, index, 'when'], MET.effect, 'bool'),
    effect: readEffect(reading, each, [...path, index]),
    fired: reading.part([...path, index], 'this effect changed nothing'),
  }));
  return {
    run(first) {
      const all: Effect[] = [];
      let context = first;
      for (const { when, effect, fired } of steps)
        for (const each of when?.evaluate(context) === false ? [] : effect.run(context)) {
          const now = applyEffect(context.now, each);
          if (now === context.now && !('next' in each)) continue;
          fired();
          all.push(each);
          context = { ...context, now };
        }
      return all;
    },
    work: (bounds) => steps.flatMap(({ when, effect }) => [...workOf(when, bounds), ...effect.work(bounds)]),
  };
}
