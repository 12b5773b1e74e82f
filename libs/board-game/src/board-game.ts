import { clockModule, defineGameType, isScored, keysIn, modulesOf, POSITION_KEYS, quote } from '@outflank/rules';
import { ENGINE, RESUMPTION, RULE_CHECKS, RULE_LANGUAGE, startingPlayerModule } from '@outflank/rules';
import type { GameType, Json, ModuleSpec, RuleChecks, RuleModule } from '@outflank/rules';
import { CheckedGame } from './checked-game';
import { contractsOf } from './contracts';
import { engineOf } from './engine';
import { autoAdvance, pass, play, start } from './flow';
import { isAction, parseMove } from './move-text';
import { attemptOf, candidateMoves, canPass, movesIn } from './moves';
import type { Position } from './position';
import { positionKeysOf } from './position-keys';
import { replayMembers, storedCause } from './replay';
import { resumptionCheckOf } from './resumption';
import { RULE, ruleLanguageOf } from './rule/language';
import { ruleModule } from './rule/rule-module';
import { trialsOf } from './rule/trials';
import { scoreOf } from './scoring';
import { checkSlots, slotsOf, tryPlainStart } from './set-up';
import type { BoardGame } from './shape';
import { allSeatsOf, type BoardGameSpec } from './spec';
import { specFaults } from './spec-faults';
import { startPositionModule } from './start-position';
import { symmetriesOf } from './symmetries';

declare const shape: unique symbol;

/** What `boardGame` makes: a game type that carries the game's own types, for `modulesFor`. */
export type BoardGameType<G extends BoardGame = BoardGame> = GameType & { readonly [shape]?: G };

/** The game's usual clauses read these slots, so a module that fills one need add none. */
const READ_BY_USUAL_CLAUSES = ['mayPass'];

const ruleChecksOf = ({ symmetries }: BoardGameSpec): RuleChecks<Position> => ({
  earlyPlies: ({ grid }) => (grid.cells.length < 16 ? null : 4),
  partsOf: (slot) => (READ_BY_USUAL_CLAUSES.includes(slot) ? [] : undefined),
  symmetries: (position) => symmetriesOf(position, symmetries),
});

function checked(written: unknown): CheckedGame {
  const faults = specFaults(written);
  if (faults.length === 0) return new CheckedGame(written as BoardGameSpec);
  const { id } = (written ?? {}) as { id?: unknown };
  throw new TypeError(
    `The game ${typeof id === 'string' ? quote(id) : 'with no id'} is not valid. ${faults.join(' ')}`,
  );
}

/** Makes a game type, for a plugin to export. Throws if the spec is faulty, or its plain game cannot start. */
export function boardGame<Slots extends object = object, State extends Json = Json>(
  written: BoardGameSpec<Slots, State>,
): BoardGameType<BoardGame<Slots, State>> {
  const game = checked(written);
  const { spec } = game;
  const { id, version, title, summary } = spec;
  const slots = slotsOf(spec);
  const plainStart = tryPlainStart(game, slots);
  const language = ruleLanguageOf(game);
  const plain = { name: id, title, description: summary, gameType: id, options: ['clock', 'starting-player'] };
  return defineGameType<BoardGame>({
    ...replayMembers,
    id,
    version,
    title,
    summary,
    perftSkipsEnded: true,
    passGivesUpMove: true,
    modules: [
      clockModule(id),
      startingPlayerModule(id, allSeatsOf(spec)),
      startPositionModule(game, plainStart),
      ruleModule(game, language),
      ...(spec.modules ?? []).map(modulesOf<BoardGame>(id)),
    ],
    variants: [plain, ...(spec.variants ?? [])],
    offers: [
      POSITION_KEYS.offer(positionKeysOf(game)),
      RESUMPTION.offer(resumptionCheckOf(game, language)),
      RULE_CHECKS.offer(ruleChecksOf(spec)),
      RULE_LANGUAGE.offer({ module: RULE, vocabulary: language.vocabulary }),
      trialsOf(game, language),
      ...(spec.evaluate ? [ENGINE.offer(engineOf(game))] : []),
    ],
    slots,
    contracts: contractsOf(game),
    operationsOf: (move) => (isAction(move) ? ['Action'] : ['Play']),
    check: (filled) => checkSlots(game, filled),
    seats: ({ seats }) => seats,

    start: (filled, firstSeat, chance) => start(game, filled, firstSeat, chance),
    play: (situation, move, chance) => play(game, situation, move, chance),
    pass: (situation, chance) => pass(game, situation, chance),
    autoAdvance: (situation, interrupted) => autoAdvance(game, situation, interrupted),
    legalMoves: (situation) => movesIn(game, situation).legal,
    barredMoves: (situation) => [...movesIn(game, situation).barred.keys()],
    canPass: (situation) => canPass(game, situation),
    interimScore: (situation) => scoreOf(game, situation),
    ...(spec.shows && { shows: (state, filled) => game.shows({ ...state, slots: filled }) }),
    hasOwnScore: ({ score }) => score !== null || spec.score !== undefined,

    decidedBy(finished, filled) {
      const stored = storedCause(finished, filled);
      const scoring =
        filled && isScored(finished.result) ? [...keysIn(filled, 'score'), ...keysIn(filled, 'bonus')] : [];
      return scoring.length === 0 ? stored : [...(typeof stored === 'string' ? [] : stored), ...scoring];
    },
    compareScores: (first, second) => second - first,

    moveSyntax: ({ actions }) =>
      `${spec.moveSyntax ?? 'one of the legal moves'}${actions.length > 0 ? ", or `use` and a rule's action" : ''}`,
    parseMove(text, { actions }) {
      const move = parseMove(text);
      return move !== null && actions.length === 0 && isAction(move) ? null : move;
    },
    picksOf: (move, situation) => game.picks(attemptOf(situation, move)),
    candidateMoves: (situation) => candidateMoves(game, situation),
  });
}

/** Makes the function with which another plugin writes modules for a game, given the game or only its id. */
export function modulesFor<G extends BoardGame = BoardGame>(
  game: BoardGameType<G> | string,
): <Parameters>(spec: ModuleSpec<G, Parameters>) => RuleModule {
  return modulesOf<G>(typeof game === 'string' ? game : game.id);
}
