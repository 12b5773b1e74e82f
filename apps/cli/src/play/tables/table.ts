import type { Schemas } from '@outflank/client';
import type { PlayedGame } from '@outflank/records';
import type { Choice } from '@outflank/rules';

/** A game in memory has the same shape as a stored one, with a null id. */
export type State = Schemas['GameStateDto'];

export interface TableEvent {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
  /** On a command's last event. */
  readonly state?: State | undefined;
}

export type Hint = Choice & { readonly bot: { readonly id: string } };

export interface Watcher {
  /** Whole commands that are new, each told once, whoever gave them. */
  changed(events: readonly TableEvent[], state: State): void;
  warn(message: string): void;
}

/** The game that the prompt is at. */
export interface Table {
  readonly events: readonly TableEvent[];
  readonly state: State;
  /** The seats that are this terminal's. */
  readonly mine: readonly string[];
  /** Reports every change from now until `close`. */
  watch(watcher: Watcher): void;
  /** Catches up with what has happened without this terminal. */
  refresh(): Promise<void>;
  /** A move in the API's notation, or `pass`. */
  play(move: string): Promise<void>;
  resign(): Promise<void>;
  hint(bot: string | undefined): Promise<Hint>;
  /** The game so far, as a file is written from it. */
  played(): Promise<PlayedGame>;
  /** Resolves when no bot is on turn, or on an interruption. */
  letBotsMove(signal: AbortSignal): Promise<void>;
  close(): void;
}

export function latestState(events: readonly TableEvent[]): State {
  const state = events.at(-1)?.state;
  if (!state) throw new Error('The history of this game is incomplete.');
  return state;
}

export const botOnTurn = ({ turn, seats }: State): string | undefined =>
  turn === null ? undefined : seats[turn]?.bot?.id;

/** A bot goes by its id, and a seat with no name is left out. */
export const namesAt = ({ seats }: State): PlayedGame['players'] =>
  Object.fromEntries(
    Object.entries(seats).flatMap(([seat, holder]) => {
      const name = holder?.bot?.id ?? holder?.name;
      return name ? [[seat, name]] : [];
    }),
  );
