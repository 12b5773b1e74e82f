import { FORMATS } from '@outflank/records';
import { defineGameType, Language, ENGINE, POSITION_KEYS, RESUMPTION, RULE_CHECKS } from '@outflank/rules';
import { parseSquare, squareAt } from './board/square';
import { engine } from './bots';
import { ruleChecks } from './checks';
import { endContract } from './contracts/end';
import { passContract } from './contracts/pass';
import { playContract } from './contracts/play';
import { startContract } from './contracts/start';
import { decidedBy } from './decided-by';
import { begin, events, evolve, isDiscPlaced, positionSchema, view } from './events';
import { autoAdvance, pass, play, start } from './flow';
import { formats } from './formats';
import { modules } from './modules';
import { hasMove, legalMoves } from './moves';
import { checkResumption } from './resumption';
import { positionKeys } from './position-keys';
import { counts } from './scoring';
import { checkSetUp } from './set-up';
import { REVERSI, turnOf, type Reversi } from './shape';
import { slots } from './slots';
import { variants } from './variants';

export const reversi = defineGameType<Reversi>({
  id: REVERSI,
  version: 1,
  title: 'Reversi',
  modules,
  variants,
  offers: [
    ENGINE.offer(engine),
    POSITION_KEYS.offer(positionKeys),
    FORMATS.offer(formats),
    RESUMPTION.offer(checkResumption),
    RULE_CHECKS.offer(ruleChecks),
  ],
  slots,
  contracts: { Start: startContract, Play: playContract, Pass: passContract, End: endContract },
  check: checkSetUp,
  seats: ({ seats }) => seats,

  start,
  play,
  pass,
  autoAdvance,
  legalMoves: (situation) => legalMoves(turnOf(situation, situation.turn)),
  canPlay: (situation) => hasMove(turnOf(situation, situation.turn)),
  canPass: (situation) => !hasMove(turnOf(situation, situation.turn)),
  // Stored resignations and timeouts have no score where an expression needs a fallback, and must verify.
  interimScore: (situation) => Language.nullOnFallback(() => counts(turnOf(situation, situation.turn))),

  decidedBy,
  compareScores: (first, second, { rank }) => rank(first, second),

  events,
  positionSchema,
  begin,
  evolve,
  view,
  hiddenState: ({ placed }) => ({ placed }),

  moveSyntax: 'a square as its column letter and row number, such as f5',
  parseMove: parseSquare,
  makeMove: ({ name }) => name,
  moveOf: (event) => (isDiscPlaced(event) ? event.data.square : ''),
  candidateMoves: ({ position: { board } }) => [...board.squares, squareAt(board.rows, 0), squareAt(-1, 0)],
});
