import { type Path, type Seat, type Work } from '@outflank/rules';
import { seatsFor } from '../seats';
import { applyEffects, type Effect, type Turn } from '../turn/effect';
import type { Ending, Ply, WrittenHooks } from '../written-card';
import { contextOf, MET, plyContext, type CardContext } from './context';
import type { Reading } from './reading';
import { binds, momentOf, type Whose } from './moments';
import type { Charge } from './move-cost';
import { changesBoard, readEffects } from './read-effects';
import type { WrittenRule } from './schema';

type Moment = Ply | 'moving' | 'turn';

export interface Read<Hook extends keyof WrittenHooks> {
  readonly hook: WrittenHooks[Hook];
  readonly charges: readonly Charge[];
}

const nameOf = (moment: Moment): string => (typeof moment === 'string' ? moment : momentOf(moment.action));
const contextAt = (turn: Turn, holder: Seat, moment: Moment): CardContext =>
  typeof moment === 'string' ? contextOf(turn, holder) : plyContext(turn, holder, moment);
const isMove = (after: string | undefined): boolean => ['step', 'build', 'action'].includes(after ?? '');

/** The enemy's own card decides what its moves do, so another waits for the turn to end. */
function checkMoment({ reader }: Reading, path: Path, whose: Whose, after = 'turn'): void {
  if (whose !== 'holder' && after !== 'turn')
    reader.fault(
      [...path, 'after'],
      "On the enemy's turn, a card acts only `after: turn`. There, `climbed`, `worker`, `built` and the like say what was done.",
    );
}

export function readTriggers(reading: Reading, { triggers: written = [] }: WrittenRule): Read<'triggered'> {
  const triggers = written.map(({ after, whose = 'holder', ...trigger }, index) => {
    const [path, has] = [['triggers', index], isMove(after) ? MET.afterMove : MET.turn];
    checkMoment(reading, path, whose, after);
    if (whose !== 'holder' && changesBoard(trigger.do))
      reading.reader.fault(
        [...path, 'do'],
        "On the enemy's turn, a card can only `remember`. Change the board on the holder's turn, from what it remembered.",
      );
    const when = reading.optional<boolean>(trigger.when, [...path, 'when'], has, 'bool');
    const fired = reading.part(path, 'this trigger never ran');
    const effects = readEffects(reading, trigger.do, [...path, 'do'], has);
    return { after, whose, when, fired, effects };
  });
  return {
    hook(first, moment, holder) {
      const all: Effect[] = [];
      let turn = first;
      for (const { after, whose, when, fired, effects } of triggers) {
        if (after !== nameOf(moment) || !binds(whose, turn, holder)) continue;
        const context = contextAt(turn, holder, moment);
        if (when?.evaluate(context) === false) continue;
        fired();
        const more = effects.run(context);
        all.push(...more);
        turn = applyEffects(turn, more);
      }
      return all;
    },
    charges: triggers.map(({ after, whose, when, effects }) => ({
      at: after,
      whose,
      work: [...reading.costsOf(when), ...effects.work],
    })),
  };
}

export function readEndings(reading: Reading, { endings: written = [], summary }: WrittenRule): Read<'endings'> {
  const endings = written.map(({ after, whose = 'holder', result, ...ending }, index) => {
    const [path, has] = [['endings', index], isMove(after) ? MET.afterMove : MET.turn];
    checkMoment(reading, path, whose, after);
    const { when, who } = reading.ending({ ...ending, result }, path, has, 'content');
    const moments: readonly Charge['at'][] = after
      ? [after]
      : whose === 'enemy'
        ? ['turn']
        : ['step', 'build', 'action', 'turn'];
    const work: readonly Work[] = reading.costsOf(when, who);
    return {
      moments,
      whose,
      result,
      who,
      work,
      holds: reading.firingTest(when, path, 'this ending never held'),
      part: path.join('.'),
      message: ending.message ?? summary,
    };
  });
  return {
    hook(turn, moment, holder) {
      const found: Ending[] = [];
      for (const { moments, whose, result, who, holds, part, message } of endings) {
        if (!moments.some((each) => each === nameOf(moment)) || !binds(whose, turn, holder)) continue;
        const context = contextAt(turn, holder, moment);
        const seat = holds(context) ? (who?.evaluate(context) ?? holder) : '';
        if (seatsFor(turn.board.players).includes(seat)) found.push({ result, seat, part, message });
      }
      return found;
    },
    charges: endings.flatMap(({ moments, whose, work }) =>
      moments.map((at): Charge => ({ at, whose: at === 'turn' ? whose : 'holder', work })),
    ),
  };
}
