import type { AmendmentsOf, ModuleClause, Passed, Work } from '@outflank/rules';
import { NOWHERE } from '../board/space';
import { effectOf } from '../events';
import { turnOptionsOf } from '../flow/turn-options';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { applyEffects } from '../turn/effect';
import { actionOf, type Ply } from '../written-card';
import { usersOf } from '../uses';
import { costsOf, MET, plyContext, type Reading } from './context';
import type { WrittenRule } from './schema';

type AfterPly = Passed<Santorini> & { readonly move?: Move };

/** The card's own clauses. Those about its moves, bans, effects and endings are the game's, and come with the card. */
export function readContract(
  reading: Reading,
  { ensures: written = {} }: WrittenRule,
): { contract: AmendmentsOf<Santorini, unknown>; work: Work[] } {
  const { key } = reading.state.self;
  const holdersIn = ({ seats, position }: AfterPly): string[] => usersOf(position, seats, key);
  const promises = Object.entries(written).map(([id, { description, holds }]) => {
    const test = reading.reader.read<boolean>(holds, ['ensures', id, 'holds'], MET.afterMove, 'bool');
    const clause: ModuleClause<AfterPly, unknown> = {
      id,
      description,
      applies: (played) => isTurnStage(played.position.stage),
      holds(played) {
        const { rules, soFar: before, index } = turnOptionsOf(played);
        const { verb = 'pass', from: space = NOWHERE, to: target = NOWHERE } = played.move ?? {};
        const effects = played.events.flatMap((event) => effectOf(event, before.board) ?? []);
        const ply: Ply = { action: actionOf(verb), space, target, effects, before, phase: rules.labelOf(index) };
        // The position itself may have gone on to the next turn.
        const turn = { ...applyEffects(before, effects), memory: played.after.memory };
        return holdersIn(played).every((seat) => test.evaluate(plyContext(turn, seat, ply)));
      },
    };
    return { clause, work: costsOf(test) };
  });
  const ensures = promises.map(({ clause }) => clause);
  return {
    contract: ensures.length > 0 ? { Play: { ensures }, Pass: { ensures } } : {},
    work: promises.flatMap(({ work }) => work),
  };
}
