import { defineGameType, RESUMPTION, RULE_CHECKS, RULE_LANGUAGE, RULE_MIXING } from '@outflank/rules';
import { barredMoves } from './barred-moves';
import { cellsOf, picksOf } from './board-data';
import { check } from './check';
import { buildContract } from './contracts/build';
import { draftContract } from './contracts/draft';
import { placeContract, startContract } from './contracts/set-up';
import { stepContract } from './contracts/step';
import { endContract, passContract, playContract, powerContract } from './contracts/turn';
import { decidedBy } from './decided-by';
import { addedFields, events, commonFieldsOf } from './events';
import { candidateMoves, canPass, legalMoves, pass, play } from './flow/play';
import { autoAdvance } from './flow/seat-out';
import { start } from './flow/start';
import { modules } from './modules';
import { operationOf, parseMove, toMove } from './move';
import { begin, hiddenState, evolve, positionSchema, view } from './position';
import { checkResumption } from './resumption';
import { mixing } from './rule/mixing';
import { vocabulary } from './rule/vocabulary';
import { ruleChecks } from './rule-checks';
import { seatsFor } from './seats';
import { SANTORINI, type Santorini } from './shape';
import { slots } from './slots';
import { trials } from './trials';
import { endsTurn } from './turn-end';
import { variants } from './variants';
import { RULE } from './written-card';

/** The game type, for `testKit` and a `Catalogue`. */
export const santorini = defineGameType<Santorini>({
  id: SANTORINI,
  version: 1,
  title: 'Santorini',
  hasSkin: true,
  modules,
  variants,
  offers: [
    RESUMPTION.offer(checkResumption),
    RULE_CHECKS.offer(ruleChecks),
    RULE_MIXING.offer(mixing),
    RULE_LANGUAGE.offer({ module: RULE, vocabulary }),
    trials,
  ],
  slots,
  check,
  contracts: {
    Start: startContract,
    Play: playContract,
    Draft: draftContract,
    Place: placeContract,
    Step: stepContract,
    Build: buildContract,
    Power: powerContract,
    Pass: passContract,
    End: endContract,
  },
  operationsOf: (move) => [operationOf(move), 'Play'],
  seats: ({ players }) => seatsFor(players),

  start,
  play,
  pass,
  legalMoves: (situation) => legalMoves(situation).map((move) => toMove(move, situation.position.board)),
  canPass,
  autoAdvance,
  barredMoves,
  interimScore: () => null,
  decidedBy,

  events,
  addedFields,
  positionSchema,
  begin,
  evolve,
  endsTurn,
  view,
  cellsOf,
  hiddenState,

  moveSyntax: () =>
    'a verb and its spaces or cards, such as `place c3`, `move c3 d4`, `build d3` or `offer CARD CARD`. Pass is its own command',
  parseMove,
  makeMove: ({ text }) => text,
  picksOf,
  moveOf: (event) => commonFieldsOf(event).move ?? '',
  candidateMoves,
});
