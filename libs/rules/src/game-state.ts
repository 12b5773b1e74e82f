import type { Rules } from './composition/rules';
import type { Seat, Setup } from './events';
import type { Game, Occupant } from './game';
import type { GameType } from './game-type';
import { choicesIfKnown, viewWithChoices, type GameView, type KnownChoices } from './view';

export interface SeatHolder {
  /** Null for a bot, and in a game that is not stored. */
  readonly id: string | null;
  /** Null once erased. */
  readonly name: string | null;
  readonly bot: Occupant['bot'];
}

/** A game as clients see it, whether it comes from the API or is played in the terminal's memory. */
export interface GameState extends GameView, Pick<Setup, 'gameType' | 'origin' | 'variant' | 'overrides'> {
  /** Null in a game that is not stored. */
  readonly id: string | null;
  readonly name: string | null;
  readonly seats: Readonly<Record<Seat, SeatHolder | null>>;
  readonly reserved: Readonly<Record<Seat, string>>;
  readonly listed: boolean;
  readonly voided: boolean;
}

type NamesById = ReadonlyMap<string, string | null>;

/** What a state needs besides the game's events. */
export interface StateContext {
  readonly id: string | null;
  readonly label: string | null;
  readonly names: NamesById;
  readonly gameType: GameType;
  readonly choices: KnownChoices;
}

export function gameStateOf(game: Game, { id, label, names, gameType, choices }: StateContext): GameState {
  const { origin, variant, overrides, seats, reserved = {}, listed = true } = game.setup;
  const { status, version, ply, result, ...play } = viewWithChoices(game, gameType, choices);
  return {
    id,
    name: label,
    gameType: gameType.id,
    origin,
    variant,
    overrides,
    status,
    version,
    ply,
    seats: Object.fromEntries(seats.map((seat) => [seat, seatHolderOf(game.players[seat], names)])),
    reserved,
    listed,
    ...play,
    result,
    voided: game.voided,
  };
}

/** For a game that is not stored, which has no id, label or player names. */
export const unstoredStateOf = (game: Game, rules: Rules, choices = choicesIfKnown(game, rules)): GameState =>
  gameStateOf(game, {
    id: null,
    label: null,
    names: new Map(),
    gameType: rules.gameType,
    choices,
  });

export function seatHolderOf(occupant: Occupant | null | undefined, names: NamesById): SeatHolder | null {
  if (!occupant) return null;
  const { playerId: id, bot } = occupant;
  return { id, name: id === null ? null : (names.get(id) ?? null), bot };
}
