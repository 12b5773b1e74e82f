import { viewGame } from '@outflank/rules';
import type { Game, GameType, GameView, Occupant, Rules, Seat, Setup } from '@outflank/rules';

export interface SeatHolder {
  /** Null in a preview. */
  readonly id: string | null;
  /** Null once erased. */
  readonly name: string | null;
  readonly bot: Occupant['bot'];
}

/** What the API says about a game. */
export interface GameState extends GameView, Pick<Setup, 'gameType' | 'origin' | 'variant' | 'overrides'> {
  /** Null in a preview. */
  readonly id: string | null;
  readonly name: string | null;
  readonly seats: Readonly<Record<Seat, SeatHolder | null>>;
  readonly reserved: Readonly<Record<Seat, string>>;
  readonly voided: boolean;
}

export type Names = ReadonlyMap<string, string | null>;

/** All that a state needs besides the game's events. */
export interface Setting {
  readonly id: string | null;
  readonly label: string | null;
  readonly names: Names;
  readonly gameType: GameType;
  /** Null where a module is not loaded. */
  readonly rules: Rules | null;
}

export function stateOf(game: Game, { id, label, names, gameType, rules }: Setting): GameState {
  const { origin, variant, overrides, seats, reserved = {} } = game.setup;
  const { status, version, ply, result, ...play } = viewGame(game, gameType, rules);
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
    seats: Object.fromEntries(seats.map((seat) => [seat, holderOf(game.players[seat], names)])),
    reserved,
    ...play,
    result,
    voided: game.voided,
  };
}

export function holderOf(occupant: Occupant | null | undefined, names: Names): SeatHolder | null {
  if (!occupant) return null;
  const { playerId: id, bot } = occupant;
  return { id, name: id === null ? null : (names.get(id) ?? null), bot };
}

export function playerIdsOf(occupants: readonly (Occupant | null)[]): string[] {
  return [...new Set(occupants.flatMap((occupant) => occupant?.playerId ?? []))];
}
