import { limited, timesOver, workOf, type Path, type Strategy, type Work } from '@outflank/rules';
import { discOf } from '../board/cell';
import type { Square } from '../board/square';
import type { Ending, Slots, Trigger, Turn } from '../slots';
import { contextOf, MET, placementContext, plyContext, type ReversiBounds } from './context';
import { readEffects } from './read-effects';
import type { Reading } from './reading';
import type { WrittenRule } from './schema';
import { CONTENTS } from './values';

/** The slots that say what a move does, what follows from it, and how the game ends. */
export function readOutcomes(reading: Reading, written: WrittenRule): Strategy<Slots> {
  const { flips, flipTo, endings = [], score, bonus } = written;
  const { state } = reading;
  const triggers = (written.triggers ?? []).map((each, index) => readTrigger(reading, each, ['triggers', index]));
  if (state.fields.size > 0) triggers.unshift({ after: 'start', effects: ({ seats }) => state.initialEvents(seats) });
  return {
    ...(flips !== undefined && { flips: readFlips(reading, flips) }),
    ...(flipTo !== undefined && { flipTo: readFlipTo(reading, flipTo) }),
    ...(triggers.length > 0 && { triggers }),
    ...(endings.length > 0 && { endings: readEndings(reading, endings) }),
    ...(score !== undefined && { count: readPoints(reading, score, 'score') }),
    ...(bonus !== undefined && { bonus: readPoints(reading, bonus, 'bonus') }),
  };
}

function readFlips(reading: Reading, source: string): Slots['flips'][number] {
  const chosen = reading.reader.read<readonly Square[]>(source, ['flips'], MET.flips, 'list<square>');
  const fired = reading.part(chosen.path, 'this kept no outflanked disc from flipping');
  reading.charge('flips', (bounds) => {
    const [listed = 0] = chosen.cost(bounds).extent;
    return [
      ...workOf(chosen, bounds),
      { path: chosen.path, steps: 20 + bounds.reach + (bounds.reach * listed) / 24, times: 1 },
    ];
  });
  return (before, square, lines) => {
    const discs = chosen.evaluate({ ...contextOf(before, square), lines });
    if (lines.some((line) => line.some((disc) => !discs.includes(disc)))) fired();
    return discs;
  };
}

function readFlipTo(reading: Reading, source: string): NonNullable<Slots['flipTo']> {
  const content = reading.reader.read<string>(source, ['flipTo'], MET.flipTo, 'content');
  const fired = reading.part(content.path, "every flipped disc became the mover's, as it would without this");
  reading.charge('once', (bounds) => timesOver(bounds.reach, workOf(content, bounds)));
  return (before, placement, it) => {
    const usual = discOf(before.seat);
    const cell = CONTENTS.get(content.evaluate({ ...placementContext(before, placement), it })) ?? usual;
    if (cell !== usual) fired();
    return cell;
  };
}

/** For applying and comparing what a round changed. */
const ONE_ROUND = 800;

/** No square is in two waves, so the nth largest has at most an nth of the board. */
function overRounds(rounds: number, bounds: ReversiBounds, work: (round: ReversiBounds) => Work[]): Work[] {
  const all: Work[] = [];
  for (let nth = 1; nth <= rounds; nth *= 2)
    all.push(...timesOver(Math.min(nth, rounds + 1 - nth), work({ ...bounds, wave: Math.floor(bounds.places / nth) })));
  return all;
}

function readTrigger(reading: Reading, written: NonNullable<WrittenRule['triggers']>[number], path: Path): Trigger {
  const { after, repeat = 1 } = written;
  const named = after === 'start' ? written.do.findIndex(({ next }) => next !== undefined) : -1;
  if (named >= 0) reading.reader.fault([...path, 'do', named, 'next'], 'The module `starting-player` says who starts.');
  const when = reading.optional<boolean>(written.when, [...path, 'when'], MET.trigger, 'bool');
  const fired = reading.part(path, 'this trigger never ran');
  const effects = readEffects(reading, written.do, [...path, 'do'], MET.trigger);
  const stage = ['pass', 'turn'].includes(after) ? 'ply' : 'once';
  reading.charge(stage, (bounds) =>
    overRounds(repeat, bounds, (round) => [
      ...workOf(when, round),
      ...effects.work(round),
      { path, steps: ONE_ROUND, times: 1 },
    ]),
  );
  return {
    after,
    repeat,
    effects(turn, ply, chance, wave) {
      const context = { ...plyContext(turn, ply, chance), wave };
      if (when && !when.evaluate(context)) return [];
      fired();
      return effects.run(context);
    },
  };
}

function readEndings(reading: Reading, written: NonNullable<WrittenRule['endings']>): Slots['endings'][number] {
  const endings = written.map(({ result, message = reading.summary, ...each }, index) => {
    const path = ['endings', index];
    const { when, who } = reading.ending({ ...each, result }, path, MET.ending, 'content');
    reading.charge('ply', (bounds) => [...workOf(when, bounds), ...workOf(who, bounds)]);
    return {
      holds: reading.firingTest(when, path, 'this ending never held'),
      who,
      result,
      message,
      part: path.join('.'),
    };
  });
  return (after, ply) => {
    const context = plyContext(after, ply);
    return endings
      .filter(({ holds }) => holds(context))
      .map(({ who, result, part, message }): Ending => ({
        result,
        part,
        message,
        seat: who?.evaluate(context) ?? after.seat,
      }));
  };
}

/** Small enough for the parts of a score to add up exactly. */
const MAX_POINTS = 1e9;

function readPoints(reading: Reading, source: string, key: 'score' | 'bonus'): (turn: Turn) => number {
  const points = reading.reader.read<number>(source, [key], MET.board, 'double');
  reading.charge('score', (bounds) => workOf(points, bounds));
  return (turn) => Math.max(-MAX_POINTS, Math.min(MAX_POINTS, limited(points.evaluate(contextOf(turn)))));
}
