import type { Game, RecordedCommand, ResolvedRules, Seat } from '@outflank/rules';

/** A stored game, with all that a format needs to write it. Writing needs no module to be loaded. */
export interface PlayedGame {
  readonly rules: ResolvedRules;
  /** From the one that holds GameCreated. */
  readonly commands: readonly RecordedCommand[];
  /** Of each event in turn, as the log has them. By default, those that its game type declares. */
  readonly schemaVersions?: readonly number[];
  /** After them all. An import's site, tournament and ratings are in `setup.source`. */
  readonly game: Game;
  /** A bot's name is its id. A seat that is free, erased or nameless is left out. */
  readonly players: Readonly<Record<Seat, string>>;
  /** `2025-01-30`, or a bare year. */
  readonly playedOn: string | null;
  /** For a game that is written as one of a tournament that was held here. */
  readonly tournament?: { readonly name: string | null; readonly round: number };
}
