import { readRemember, timesOver, workOf, type Path, type Work } from '@outflank/rules';
import type { SquareCell } from '../board/layouts';
import type { Square } from '../board/square';
import { applyEffect } from '../effects';
import type { Effect } from '../slots';
import type { ReversiBounds, RuleContext } from './context';
import type { Reading } from './reading';
import type { WrittenEffect } from './schema';
import { CONTENTS } from './values';

export interface Effects {
  run(context: RuleContext): Effect[];
  work(bounds: ReversiBounds): Work[];
}

const NOTHING: Effects = { run: () => [], work: () => [] };

/** The keys of each kind of effect, of which the last may be left out where it is `for`. */
const KINDS = [['set', 'to'], ['remember', 'value', 'for'], ['next']] as const;
const CHOICE = 'either `set` and `to`, or `remember` and `value`, or `next`';

function readSet(
  { reader }: Reading,
  { set = '', to = '' }: WrittenEffect,
  path: Path,
  has: readonly string[],
): Effects {
  const squares = reader.read<readonly Square[]>(set, [...path, 'set'], has, 'list<square>');
  const content = reader.read<string>(to, [...path, 'to'], [...has, 'it'], 'content');
  return {
    run(context) {
      const cells: SquareCell[] = [];
      for (const it of new Set(squares.evaluate(context))) {
        const cell = context.tables.indexOf(it) < 0 ? undefined : CONTENTS.get(content.evaluate({ ...context, it }));
        if (cell) cells.push([it, cell]);
      }
      return [{ set: cells }];
    },
    work(bounds) {
      const [listed = 0] = squares.cost(bounds).extent;
      const distinct = Math.min(listed, bounds.places);
      const setting = { path, steps: 30 + listed + 10 * distinct + 3 * bounds.places, times: 1 };
      return [...workOf(squares, bounds), ...timesOver(distinct, workOf(content, bounds)), setting];
    },
  };
}

function readEffect(reading: Reading, written: WrittenEffect, path: Path, has: readonly string[]): Effects {
  const { reader, state } = reading;
  const { remember, value = '', next } = written;
  if (!reading.isOneEffect(written, path, KINDS, CHOICE)) return NOTHING;
  if (remember !== undefined) return readRemember(reader, state, { ...written, remember, value }, path, has);
  if (next === undefined) return readSet(reading, written, path, has);
  const seat = reader.read<string>(next, [...path, 'next'], has, 'content');
  return { run: (context) => [{ next: seat.evaluate(context) }], work: (bounds) => workOf(seat, bounds) };
}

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
        if (when && !when.evaluate(context)) continue;
        for (const each of effect.run(context)) {
          const turn = applyEffect(context.turn, each);
          if (turn === context.turn && !('next' in each && turn.seats.includes(each.next))) continue;
          fired();
          all.push(each);
          context = { ...context, turn };
        }
      }
      return all;
    },
    work: (bounds) => steps.flatMap(({ when, effect }) => [...workOf(when, bounds), ...effect.work(bounds)]),
  };
}
