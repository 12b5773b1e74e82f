import {
  keysIn,
  PASS,
  workOf,
  type AmendmentsOf,
  type Ended,
  type ModuleClause,
  type Passed,
  type Strategy,
} from '@outflank/rules';
import { isAction, PLACE, type Move } from '../action-move';
import { afterEffects } from '../contracts/effects';
import { samePoints, scoreParts } from '../contracts/end';
import { toSquare } from '../board/square';
import { isDiscPlaced } from '../events';
import { turnOf, type Reversi } from '../shape';
import type { Ply, Slots } from '../slots';
import { MET, plyContext } from './context';
import type { Reading } from './reading';
import type { WrittenRule } from './schema';
import { NONE } from './values';

type AfterPly = Passed<Reversi> & { readonly move?: Move };

function plyIn(context: AfterPly): Ply {
  const {
    move,
    events: [first],
  } = context;
  const before = turnOf(context, context.turn);
  if (!move) return { action: PASS, before, squares: [], flips: [] };
  if (isAction(move)) return { action: move.verb, before, squares: move.squares, flips: [] };
  return { action: PLACE, before, squares: [move], flips: isDiscPlaced(first) ? first.data.flipped.map(toSquare) : [] };
}

function readPromise(
  reading: Reading,
  id: string,
  { description, holds }: NonNullable<WrittenRule['ensures']>[string],
): ModuleClause<AfterPly, unknown> {
  const test = reading.reader.read<boolean>(holds, ['ensures', id, 'holds'], MET.ensures, 'bool');
  reading.charge('once', (bounds) => workOf(test, bounds));
  return {
    id,
    description,
    holds(context) {
      const after = afterEffects(context);
      return test.evaluate({ ...plyContext(turnOf(after, context.turn), plyIn(context)), next: after.turn ?? NONE });
    },
  };
}

/** A module that gives out the empty squares checks the same sum itself. */
const scoresAddUp = (ended: Ended<Reversi>): boolean =>
  keysIn(ended.slots, 'empties').length > 0 ||
  ended.slots.seats.every((seat) => samePoints(scoreParts(ended, seat).empties, 0));

/** The rule's own clauses. Those about its bans, actions, effects and endings are the game's, and come with the slots. */
export function readContract(
  reading: Reading,
  written: WrittenRule,
  strategy: Strategy<Slots>,
): AmendmentsOf<Reversi, unknown> {
  const ensures = Object.entries(written.ensures ?? {}).map(([id, promise]) => readPromise(reading, id, promise));
  const scored = {
    id: 'rule-gives-score',
    description: "Each seat's score is what the rules give for it.",
    holds: scoresAddUp,
  };
  const ensuresInstead = {
    ...(strategy.count && { 'each-disc-counts-one': scored }),
    ...(strategy.bonus && { 'no-bonus': scored }),
  };
  return {
    ...(ensures.length > 0 && { Play: { ensures }, Action: { ensures }, Pass: { ensures } }),
    ...(Object.keys(ensuresInstead).length > 0 && { End: { ensuresInstead } }),
  };
}
