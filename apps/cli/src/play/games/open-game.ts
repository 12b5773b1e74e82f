import type { Schemas } from '@outflank/client';
import type { PlayedGame } from '@outflank/records';
import type { BotChoice, RuleText } from '@outflank/rules';
import type { DataRules } from './data-rules';

/** A game in memory has the same shape as a stored one, with a null id. */
export type PlayState = Schemas['GameStateDto'];

export interface PlayEvent {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
  /** On a command's last event. */
  readonly state?: PlayState | undefined;
}

export type Hint = BotChoice & { readonly bot: { readonly id: string } };

/** A game's rules, as its players are told them. */
export interface Guide {
  readonly title: string;
  /** What the game type and the variant say of themselves. */
  readonly about: readonly (string | null | undefined)[];
  readonly rules: readonly RuleText[];
  /** Finishes "Write ...". A server does not say it. */
  readonly moveSyntax?: string;
}

export interface GameListener {
  /** Reports the events of each new command once, whoever sent it. */
  changed(events: readonly PlayEvent[], state: PlayState): void;
  warn(message: string): void;
}

/** The game that is open at the prompt. */
export interface OpenGame {
  readonly events: readonly PlayEvent[];
  readonly state: PlayState;
  readonly dataRules: DataRules;
  /** The seats that are this terminal's. */
  readonly mySeats: readonly string[];
  /** Reports every change from now until `close`. */
  watch(listener: GameListener): void;
  /** Catches up with what has happened without this terminal. */
  refresh(): Promise<void>;
  /** A move in the API's notation, or `pass`. */
  play(move: string): Promise<void>;
  resign(): Promise<void>;
  /** With `accept`, it fails if no offer stands. */
  offerDraw(options: { accept: boolean }): Promise<void>;
  declineDraw(): Promise<void>;
  hint(bot: string | undefined): Promise<Hint>;
  guide(): Promise<Guide>;
  /** The game so far, as a file is written from it. */
  played(): Promise<PlayedGame>;
  /** Resolves when no bot is on turn, or on an interruption. In memory it also makes the bots' moves. */
  waitForBots(signal: AbortSignal): Promise<void>;
  close(): void;
}

export function latestState(events: readonly PlayEvent[]): PlayState {
  const state = events.at(-1)?.state;
  if (!state) throw new Error('The history of this game is incomplete.');
  return state;
}

export const botOnTurn = ({ turn, seats }: PlayState): string | undefined =>
  turn === null ? undefined : seats[turn]?.bot?.id;

/** A bot goes by its id, and a seat with no name is left out. */
export const playerNames = ({ seats }: PlayState): PlayedGame['players'] =>
  Object.fromEntries(
    Object.entries(seats).flatMap(([seat, holder]) => {
      const name = holder?.bot?.id ?? holder?.name;
      return name ? [[seat, name]] : [];
    }),
  );
