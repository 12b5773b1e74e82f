// Writing a module or a game type
export { z } from 'zod';
export { ENGINE } from './bot';
export type { Bot, BotChoice, SearchLimits, Engine, EngineReview, Playable, Ply, ReviewedPly } from './bot';
export { Capability, type CapabilityOffer } from './capability';
export { Chance, runSeedOf, seedFor } from './chance';
export { awaitsFirstMove, chargedUntil, deadlineOf, decidedAt, isLate, type Clock } from './clock/clock';
export { clockModule } from './clock/clock-module';
export { keysIn } from './composition/compose-slots';
export { ContractViolation, messageOf, type Clause, type Contract } from './contract';
export {
  clockFields,
  findEvent,
  gameEnded,
  isEvent,
  kernelEvents,
  moduleStateSet,
  turnFields,
  turnFieldsOf,
} from './events';
export type { EventDeclaration, EventOf, GameEvent, Result, Seat, Setup } from './events';
export { withoutEditorKeywords, type PartMetadata } from './expressions/metadata';
export { Language, type Expression, type Variables } from './expressions/language';
export { defineGameType, type GameType, type NextTurn } from './game-type';
export { canonicalJson, frozenJson, hashOf, getOwn, isPlainObject, sameJson, type Json } from './json';
export { memorize, recall, type Memory } from './memory';
export { POSITION_KEYS, type PositionKeys } from './position-keys';
export { quote, quoteAll, suggest, type Problem } from './problem';
export { RESUMPTION, type ResumptionCheck } from './resumption';
export { modulesOf } from './rule-module';
export type {
  Amendment,
  Amendments,
  AmendmentsOf,
  ModuleClause,
  ModuleSpec,
  Objection,
  RuleModule,
} from './rule-module';
export type { Self, Warning } from './rule-module';
export { selfOf } from './rule-module';
export * from './data-rules';
export * from './trials';
export type { Attempt, Ended, KernelSlots, Operations, Outcome, Passed, Played } from './situation';
export type { Situation, StateAfter, Started } from './situation';
export { kernelSlots, many, one, type Many, type SlotDeclarations, type Strategy } from './slots';
export { checkTeams } from './composition/check-teams';
export { PARTNER_OUT, scoreOfSide, sidesOf, teamOf, type Teams } from './teams';
export { placesOf, type Places } from './places';
export { turnGoesOn } from './turns';
export { isDrawEvent } from './draws';
export { BOTS_NEVER_AGREE, MAX_DRAW_OFFERS } from './operations/offer-draw';
export type { BoardCell, BoardCells, BoardData, BoardMove, BoardPiece } from './board-data';
export { boardDataOf } from './board-data-of';
export { absentSeat, firstSeatStarts, startingPlayerModule } from './starting-player';

// From a definition to rules that can be played
export { Catalogue } from './catalogue';
export { eventsOf, eventsOfAll, type EventDeclarations } from './declared-events';
export type { WrittenRules } from './composition/resolve-rules';
export { composeRules, knownRules, RulesUnavailable, type ResolvedRules, type Rules } from './composition/rules';
export { describeContracts, describeModule, type ModuleDescription, type OperationDescription } from './describe';
export { withModuleChoices } from './composition/module-choices';
export { attributeErrors, moduleIdOf } from './composition/module-instance';
export { parseInput } from './parse-input';
export { definitionSchema, MAX_PARENTS, parentsOf, type Definition } from './variants/definition';
export { CHECKED_GAMES, checkVariant, type VariantCheck } from './variants/check-variant';
export { slotFindings, symmetryProblems } from './variants/module-findings';
export { optionProblems, resolvedRulesOf } from './variants/game-rules';
export { parentPath } from './variants/parents';
export { builtInVariants, resolveVariant, type Variant } from './variants/resolve-variant';

// Playing, replaying and checking games
export { conform, MAX_PLIES, type ConformanceOptions } from './conformance/conform';
export { RULE_CHECKS, type RuleChecks, type SlotFault, type Symmetry } from './conformance/rule-checks';
export { evolve, fold, seatsAfter, type Game, type Occupant } from './game';
export { commandFor, Match, PASS, PASS_ODDS, randomMove, type MatchOptions } from './match';
export { recordOf, type MatchRecord } from './match-record';
export { blockingFault } from './operations/blocking-fault';
export { createGame, type CreateGame, type GameOptions } from './operations/create-game';
export { decide, type Command } from './operations/decide';
export { decideWithoutRules, isRuleFree, type RuleFreeCommand } from './operations/decide-without-rules';
export { forkGame } from './operations/fork';
export { rematchGame, rematchRefusal, type Rematch } from './operations/rematch';
export { isCutShort, isScored } from './operations/start-and-end';
export { situationOf, type Accepted, type Actor, type DecideOptions, type Decision } from './operations/operation';
export { redecide, redecideCreation, redecideFork, redecideRematch, seedIn } from './operations/redecide';
export type { RecordedCommand, Redecided } from './operations/redecide';
export { perft } from './perft';
export { Refused, type Refusal } from './refusal';
export { viewGame, type GameView } from './view';
export type { Cause } from './result-details';
export type { FinishedGame } from './situation';
export type { RuleNotes, RuleValue } from './rule-notes';
export { shownValuesSchema, type ShownValue } from './shown-value';
export type { Phrases } from './words/expression-words';
export { asSentence, keyInWords, listInWords, nameInWords, someInWords, squaresInWords, titleOf } from './words/names';
export { showcaseOf, type Showcase } from './variants/showcase';
export { revisionChanges } from './words/revision-changes';
export { ruleTextsOf, type RuleText } from './words/rule-text';
export { capitalised } from './capitalised';
export { answersOf, type RuleAnswers, gameStateOf, listedSourceOf, seatHolderOf, unstoredStateOf } from './game-state';
export type { GameState, ListedSource, SeatHolder, StateContext } from './game-state';
export { lacksNames, namedOccupant, withAddedNames, type AddedNames } from './added-names';
