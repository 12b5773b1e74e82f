import { offerTrials, quote } from '@outflank/rules';
import { gridOf } from '../board/grid';
import type { ReversiBounds, RuleContext } from '../rule/context';
import { costsOf } from '../rule/move-cost';
import { readRule } from '../rule/read-rule';
import type { WrittenRule } from '../rule/schema';
import { OF_HISTORY } from '../rule/variables';
import { vocabulary } from '../rule/vocabulary';
import { isDataRule, type Reversi } from '../shape';
import type { Slots } from '../slots';
import { acts } from './acts';
import { MOVE_NEEDS, moveContexts, seatContexts } from './contexts';
import { moduleExpression } from './module-expressions';
import { ruleBehind } from './rule-behind';

export const trials = offerTrials<Reversi, RuleContext, ReversiBounds>({
  acts,
  ruleBehind,

  vocabulary,
  moveNeeds: MOVE_NEEDS,
  bounds({ slots, instances }) {
    const rules = instances.filter(({ key }) => isDataRule(key));
    const readings = rules.map(({ parameters, self }) => readRule(parameters as WrittenRule, self).reading);
    return costsOf(slots as Slots, readings).bounds;
  },
  places: ({ position }) => gridOf(position.board).cells,
  seatContexts,
  moveContexts,
  unavailable(name, { history }) {
    const isKept = OF_HISTORY.every((word) => word.name !== name || history.flat().includes(word.name));
    return isKept ? undefined : `${quote(name)} is remembered only once a working part of a rule uses it.`;
  },
  moduleExpression,

  examplesStartWithGame: true,
  exampleStart: ({ position: { board, placed }, turn }) => ({ board: board.toRows(), turn, placed }),
  exampleOutcome: ({ position, result }) => ({
    ...(result?.score && { score: result.score }),
    board: position.board.toRows(),
  }),
});
