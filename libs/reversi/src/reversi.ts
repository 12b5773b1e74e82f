import { FORMATS } from '@outflank/records';
import {
  defineGameType,
  keysIn,
  Language,
  ENGINE,
  POSITION_KEYS,
  RESUMPTION,
  RULE_CHECKS,
  RULE_LANGUAGE,
  RULE_MIXING,
} from '@outflank/rules';
import { checkVerbs, isAction, moveSyntax, parseMove } from './action-move';
import { barredMoves } from './barred-moves';
import { cellsOf, picksOf } from './board-data';
import { engine } from './bots';
import { candidateMoves } from './candidate-moves';
import { ruleChecks } from './checks';
import { completeSlots } from './complete-slots';
import { actionContract } from './contracts/action';
import { endContract } from './contracts/end';
import { passContract } from './contracts/pass';
import { playContract } from './contracts/play';
import { startContract } from './contracts/start';
import { decidedBy } from './decided-by';
import { addedFields, begin, events, evolve, moveIn, positionSchema, view } from './events';
import { autoAdvance, pass, play, start } from './flow';
import { formats } from './formats';
import { modules } from './modules';
import { canPass, hasMove, legalActions, legalMoves } from './moves';
import { checkResumption } from './resumption';
import { positionKeys } from './position-keys';
import { mixing } from './rule/mixing';
import { vocabulary } from './rule/vocabulary';
import { counts } from './scoring';
import { checkSetUp } from './set-up';
import { REVERSI, turnOf, type Reversi } from './shape';
import { slots } from './slots';
import { trials } from './trials';
import { variants } from './variants';

/** The game type, for `testKit` and a `Catalogue`. */
export const reversi = defineGameType<Reversi>({
  id: REVERSI,
  version: 1,
  title: 'Reversi',
  hasSkin: true,
  modules,
  variants,
  offers: [
    ENGINE.offer(engine),
    POSITION_KEYS.offer(positionKeys),
    FORMATS.offer(formats),
    RESUMPTION.offer(checkResumption),
    RULE_CHECKS.offer(ruleChecks),
    RULE_MIXING.offer(mixing),
    RULE_LANGUAGE.offer({ module: 'rule', vocabulary }),
    trials,
  ],
  passGivesUpMove: true,
  slots,
  completeSlots,
  contracts: { Start: startContract, Play: playContract, Action: actionContract, Pass: passContract, End: endContract },
  operationsOf: (move) => (isAction(move) ? ['Action'] : ['Play']),
  check: (filled) => [...checkSetUp(filled), ...checkVerbs(filled)],
  seats: ({ seats }) => seats,

  start,
  play,
  pass,
  autoAdvance,
  legalMoves: (situation) => {
    const turn = turnOf(situation, situation.turn);
    return turn.slots.actions.length === 0 ? legalMoves(turn) : [...legalMoves(turn), ...legalActions(turn)];
  },
  canPlay: (situation) => hasMove(turnOf(situation, situation.turn)),
  canPass: (situation) => canPass(turnOf(situation, situation.turn)),
  // Stored resignations and timeouts have no score where an expression needs a fallback, and must verify.
  interimScore: (situation) => Language.nullOnFallback(() => counts(turnOf(situation, situation.turn))),
  hasOwnScore: (filled) => keysIn(filled, 'count').length > 0,
  barredMoves: (situation) => barredMoves(turnOf(situation, situation.turn)),

  decidedBy,
  compareScores: (first, second, { rank }) => rank(first, second),

  events,
  addedFields,
  positionSchema,
  begin,
  evolve,
  view,
  cellsOf,
  hiddenState: ({ placed }) => ({ placed }),

  moveSyntax,
  parseMove,
  makeMove: ({ name }) => name,
  picksOf,
  moveOf: moveIn,
  candidateMoves,
});
