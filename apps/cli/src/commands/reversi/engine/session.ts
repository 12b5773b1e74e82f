import type { Catalogue } from '@outflank/rules';
import type { Engine } from './engine';
import type { Server } from './server';

/** What a run has once its engine has started. */
export interface Context extends Server {
  readonly engine: Engine;
  readonly catalogue: Catalogue;
  readonly configDir: string;
  /** Aborted by Ctrl-C, or by the engine's failure. */
  readonly signal: AbortSignal;
}

/** The same, with a client that acts as the engine's player and rides out any outage. */
export interface Session extends Context {
  readonly playerId: string;
}

/** A game or a tournament that the engine has shown it can play. Nothing is stored until `play`. */
export interface Plan {
  play(session: Session): Promise<void>;
  /** What becomes of it if the run stops now. Undefined until the engine has a place in it. */
  ifStopped(): string | undefined;
}
