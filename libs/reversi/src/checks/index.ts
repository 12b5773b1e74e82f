import type { RuleChecks } from '@outflank/rules';
import { EMPTY } from '../board/cell';
import type { Reversi } from '../shape';
import type { Slots } from '../slots';
import { geometryFaults } from './geometry-faults';
import { symmetriesOf } from './symmetries';

/** The empty squares at the start on 4 by 4. With fewer, a position is a puzzle, and may well be short or forced. */
const LEAST_ROOM = 12;
const EARLY_PLIES = 8;

/** A module states these rules once: the game's usual clauses read the slot. */
const READ_BY_USUAL_CLAUSES = ['permits', 'mayPass', 'flips', 'flipTo', 'history'];

export const ruleChecks: RuleChecks<Reversi['position'], Slots> = {
  earlyPlies: ({ board }) => {
    const room = board.count(EMPTY);
    return room < LEAST_ROOM ? null : Math.min(EARLY_PLIES, Math.floor(room / 4));
  },
  partsOf: (slot) => (READ_BY_USUAL_CLAUSES.includes(slot) ? [] : undefined),
  slotFaults: geometryFaults,
  symmetries: ({ board }) => symmetriesOf(board),
};
