import { withAddedNames, type AddedNames } from './added-names';
import type { BoardData } from './board-data';
import { boardDataOf } from './board-data-of';
import type { Rules } from './composition/rules';
import type { Result, Seat, Setup, Source } from './events';
import type { Game, Occupant } from './game';
import type { GameType } from './game-type';
import { resultDetailsOf, type ResultDetails } from './result-details';
import { ruleNotesOf, type RuleNotes } from './rule-notes';
import { sidesOf } from './teams';
import { choicesIfKnown, viewWithChoices, type GameView, type KnownChoices } from './view';

export interface SeatHolder {
  /** Null for a bot, and in a game that is not stored. */
  readonly id: string | null;
  /** Null once erased. */
  readonly name: string | null;
  readonly bot: Occupant['bot'];
  /** Only for a player who is a program. */
  readonly engine?: true;
}

/** A game as clients see it, whether it comes from the API or is played in the terminal's memory. */
export interface GameState
  extends
    GameView,
    RuleNotes,
    Pick<Game, 'turns' | 'midTurn'>,
    Pick<Setup, 'gameType' | 'origin' | 'variant' | 'overrides' | 'teams'> {
  /** Null in a game that is not stored. */
  readonly id: string | null;
  readonly name: string | null;
  readonly seats: Readonly<Record<Seat, SeatHolder | null>>;
  readonly reserved: Readonly<Record<Seat, string>>;
  readonly listed: boolean;
  /** Once it has started, for a game type without a skin. */
  readonly board?: BoardData;
  readonly out: Game['out'];
  readonly drawOffers: readonly Seat[];
  readonly result: (Result & ResultDetails) | null;
  readonly voided: boolean;
  /** Only for an imported game. */
  readonly source?: ListedSource;
}

/** What states and lists show of an import's source. */
export type ListedSource = Pick<Source, 'site' | 'tournament' | 'playedOn' | 'opening'>;

export const listedSourceOf = ({ site, tournament, playedOn, opening }: Source): ListedSource => ({
  site,
  tournament,
  playedOn,
  ...(opening && { opening }),
});

/** The parts of a state that take calls to its modules. */
export interface RuleAnswers {
  readonly choices: KnownChoices;
  readonly details: ResultDetails;
  readonly notes: RuleNotes;
  readonly board: BoardData | null;
}

/** `rules` is null where a module is not loaded. */
export const answersOf = (game: Game, gameType: GameType, rules: Rules | null): RuleAnswers => ({
  choices: choicesIfKnown(game, rules),
  details: resultDetailsOf(game, gameType, rules),
  notes: ruleNotesOf(game, rules),
  board: gameType.hasSkin ? null : boardDataOf(game, gameType, rules),
});

type NamesById = ReadonlyMap<string, { readonly name: string | null; readonly engine: boolean }>;

/** What a state needs besides the game's events. */
export interface StateContext {
  readonly id: string | null;
  readonly label: string | null;
  readonly names: NamesById;
  readonly added?: AddedNames | undefined;
  readonly gameType: GameType;
  readonly answers: RuleAnswers;
}

export function gameStateOf(stored: Game, { id, label, names, added, gameType, answers }: StateContext): GameState {
  const game = withAddedNames(stored, added);
  const { source } = game.setup;
  const { origin, variant, overrides, seats, teams, reserved = {}, listed = true } = game.setup;
  const view = viewWithChoices(game, gameType, answers.choices);
  const holders: Record<Seat, SeatHolder | null> = {};
  for (const seat of seats) holders[seat] = seatHolderOf(game.players[seat], names);
  // With no spread, which on Node 20 would take several times as long.
  const state: GameState = {
    id,
    name: label,
    gameType: gameType.id,
    origin,
    variant,
    overrides,
    status: view.status,
    version: view.version,
    ply: view.ply,
    turns: game.turns,
    midTurn: game.midTurn,
    seats: holders,
    reserved,
    listed,
    turn: view.turn,
    position: view.position,
    legalMoves: view.legalMoves,
    canPass: view.canPass,
    clock: view.clock,
    out: game.out,
    drawOffers: game.draws.offers,
    result: view.result && { ...view.result, ...answers.details },
    voided: game.voided,
  };
  const extras = [
    teams && { teams: sidesOf(teams, seats) },
    answers.notes,
    answers.board && { board: answers.board },
    source && { source: listedSourceOf(source) },
  ] as const;
  return Object.assign(state, ...extras) as GameState;
}

/** For a game that is not stored, which has no id, label or player names. */
export const unstoredStateOf = (
  game: Game,
  rules: Rules,
  answers = answersOf(game, rules.gameType, rules),
): GameState =>
  gameStateOf(game, {
    id: null,
    label: null,
    names: new Map(),
    gameType: rules.gameType,
    answers,
  });

export function seatHolderOf(occupant: Occupant | null | undefined, names: NamesById): SeatHolder | null {
  if (!occupant) return null;
  const { playerId: id, bot } = occupant;
  const player = id === null ? undefined : names.get(id);
  return { id, name: player?.name ?? null, bot, ...(player?.engine && { engine: true }) };
}
