import type { Seat } from './events';
import type { Game, Occupant } from './game';

/** What a later import named in an imported game whose events name nobody, or no tournament. */
export interface AddedNames {
  /** Their ids, by seat. */
  readonly players: Readonly<Record<Seat, string>>;
  readonly tournament: string | null;
}

/** Whether a game's events leave anything for a later import to name. Only an imported game has a `source`. */
export const lacksNames = (
  source: { readonly tournament: string | null } | null | undefined,
  occupants: readonly (Occupant | null)[],
): boolean => !!source && (source.tournament === null || occupants.some((each) => each?.playerId === null));

export const namedOccupant = (occupant: Occupant | null, seat: Seat, added: AddedNames): Occupant | null =>
  occupant && { ...occupant, playerId: occupant.playerId ?? added.players[seat] ?? null };

/** The game as it is shown. Commands are decided on the game as its events have it. */
export function withAddedNames(game: Game, added: AddedNames | undefined): Game {
  const { setup } = game;
  if (!added || !setup.source) return game;
  const players = Object.entries(game.players).map(([seat, each]) => [seat, namedOccupant(each, seat, added)] as const);
  const source = { ...setup.source, tournament: setup.source.tournament ?? added.tournament };
  return { ...game, setup: { ...setup, source }, players: Object.fromEntries(players) };
}
