import { limited, PASS, timesOver, workOf } from '@outflank/rules';
import type { AmendmentsOf, Passed, Path, Strategy } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { attemptOf, seenBy } from '../moves';
import type { BoardGame, Ending, SharedSlots, Trigger } from '../shape';
import { contextOf, MET, NONE, plyContext, type Reading } from './context';
import { readEffects } from './read-effects';
import type { WrittenRule } from './schema';

type Written<Key extends keyof WrittenRule> = NonNullable<WrittenRule[Key]>;

/** For checking, applying and comparing what a round changed. */
const ONE_ROUND = 800;
/** Small enough for the parts of a score to add up exactly. */
const MAX_POINTS = 1e9;

/** The slots that say what follows from a move, and how the game ends. */
export function readOutcomes(game: CheckedGame, reading: Reading, written: WrittenRule): Strategy<SharedSlots> {
  const { endings = [], score, bonus } = written;
  const { state } = reading;
  const triggers = (written.triggers ?? []).map((each, index) => readTrigger(game, reading, each, ['triggers', index]));
  if (state.fields.size > 0) triggers.unshift({ after: 'start', effects: ({ seats }) => state.initialEvents(seats) });
  return {
    ...(triggers.length > 0 && { triggers }),
    ...(endings.length > 0 && { endings: readEndings(game, reading, endings) }),
    ...(score !== undefined && { score: readPoints(game, reading, score, 'score') }),
    ...(bonus !== undefined && { bonus: readPoints(game, reading, bonus, 'bonus') }),
  };
}

function readTrigger(game: CheckedGame, reading: Reading, written: Written<'triggers'>[number], path: Path): Trigger {
  const { after, repeat = 1 } = written;
  const named = after === 'start' ? written.do.findIndex(({ next }) => next !== undefined) : -1;
  if (named >= 0) reading.reader.fault([...path, 'do', named, 'next'], 'The module `starting-player` says who starts.');
  const when = reading.optional<boolean>(written.when, [...path, 'when'], MET.effect, 'bool');
  const fired = reading.part(path, 'this trigger never ran');
  const effects = readEffects(reading, written.do, [...path, 'do']);
  reading.charge('once', (bounds) =>
    timesOver(repeat, [...workOf(when, bounds), ...effects.work(bounds), { path, steps: ONE_ROUND, times: 1 }]),
  );
  return {
    after,
    repeat,
    effects(ply, chance) {
      const context = plyContext(game, ply, chance);
      if (when?.evaluate(context) === false) return [];
      fired();
      return effects.run(context);
    },
  };
}

function readEndings(game: CheckedGame, reading: Reading, written: Written<'endings'>): SharedSlots['endings'][number] {
  const endings = written.map(({ result, message = reading.summary, ...each }, index) => {
    const path = ['endings', index];
    const { when, who } = reading.ending({ ...each, result }, path, MET.ending, 'piece');
    reading.charge('once', (bounds) => [...workOf(when, bounds), ...workOf(who, bounds)]);
    return {
      holds: reading.firingTest(when, path, 'this ending never held'),
      who,
      result,
      message,
      part: path.join('.'),
    };
  });
  return (after) => {
    const context = plyContext(game, after);
    return endings
      .filter(({ holds }) => holds(context))
      .map(({ who, result, part, message }) => ({ result, part, message, seat: who?.evaluate(context) ?? after.mover }))
      .filter(({ seat }) => after.seats.includes(seat)) satisfies Ending[];
  };
}

function readPoints(
  game: CheckedGame,
  reading: Reading,
  source: string,
  key: 'score' | 'bonus',
): SharedSlots['bonus'][number] {
  const points = reading.reader.read<number>(source, [key], MET.board, 'double');
  reading.charge('score', (bounds) => workOf(points, bounds));
  return (situation, seat) =>
    Math.max(-MAX_POINTS, Math.min(MAX_POINTS, limited(points.evaluate(contextOf(game, seenBy(situation, seat))))));
}

/** The rule's promises. The clauses about its bans, actions and endings are the game's, and come with the slots. */
export function readContract(
  game: CheckedGame,
  reading: Reading,
  written: WrittenRule,
): AmendmentsOf<BoardGame, unknown> {
  const ensures = Object.entries(written.ensures ?? {}).map(([id, { description, holds }]) => {
    const test = reading.reader.read<boolean>(holds, ['ensures', id, 'holds'], MET.ensures, 'bool');
    reading.charge('once', (bounds) => workOf(test, bounds));
    return {
      id,
      description,
      holds(passed: Passed<BoardGame> & { readonly move?: string }) {
        const { after, turn, move = PASS } = passed;
        return test.evaluate({
          ...contextOf(game, seenBy(after, turn), attemptOf(passed, move)),
          next: after.turn ?? NONE,
        });
      },
    };
  });
  return ensures.length > 0 ? { Play: { ensures }, Action: { ensures }, Pass: { ensures } } : {};
}
