import type { Passed, Work } from '@outflank/rules';
import { NOWHERE } from '../board/space';
import { ownEffectsIn } from '../events';
import { turnOptionsOf } from '../flow/turn-options';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import { applyEffects } from '../turn/effect';
import { actionOf, type Ply } from '../written-card';
import { usersOf } from '../uses';
import { MET, plyContext, type Expression } from './context';
import type { Reading } from './reading';
import { binds } from './moments';
import type { WrittenRule } from './schema';

export type AfterPly = Passed<Santorini> & { readonly move?: Move };

/** For each promise in `ensures`, by its id, whether a command has kept it. */
export function readPromises(
  reading: Reading,
  { ensures: written = {} }: WrittenRule,
): { promises: Map<string, (played: AfterPly) => boolean>; work: Work[] } {
  const { key } = reading.state.self;
  const tests = Object.entries(written).map(([id, { holds }]) => ({
    id,
    test: reading.reader.read<boolean>(holds, ['ensures', id, 'holds'], MET.afterMove, 'bool'),
  }));
  function isKept(test: Expression<boolean>, played: AfterPly): boolean {
    const { rules, soFar: before, index } = turnOptionsOf(played);
    const { verb = 'pass', from: space = NOWHERE, to: target = NOWHERE } = played.move ?? {};
    const effects = ownEffectsIn(played.events, before.board);
    const ply: Ply = { action: actionOf(verb), space, target, effects, before, phase: rules.labelOf(index) };
    // The position itself may have gone on to the next turn.
    const turn = { ...applyEffects(before, effects), memory: played.after.memory };
    return usersOf(played.position, played.seats, key)
      .filter((seat) => binds('both', turn, seat))
      .every((seat) => test.evaluate(plyContext(turn, seat, ply)));
  }
  return {
    promises: new Map(tests.map(({ id, test }) => [id, (played) => isKept(test, played)])),
    work: tests.flatMap(({ test }) => reading.costsOf(test)),
  };
}
