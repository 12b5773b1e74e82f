import type { EventLike } from '@outflank/client';
import type { BoardCell, BoardCells } from '@outflank/picture';
import type { ComponentType, ReactNode } from 'react';
import type { BoardProps, BoardState } from './board-props';

export type Drawable = Pick<BoardState, 'position' | 'board'>;

/** How a small picture of a board is drawn. */
export interface PictureLook {
  readonly ground: string;
  readonly line: string;
  /** The colour of a mark on the ground. */
  readonly mark: string;
  /** SVG for what is on a cell, which is 10 wide and has its centre at the origin. */
  readonly draw: (cell: BoardCell, seats: readonly string[]) => ReactNode;
}

/** For a game type in which each seat may hold a card. */
export interface Cards {
  readonly nameOf: (id: string) => string;
  readonly heldBy: (state: BoardState, seat: string) => { readonly key: string; readonly name: string } | undefined;
  readonly isDrafting: (state: BoardState) => boolean;
}

/** All that the pages know of a game type, beyond what the server says of it. */
export interface Skin {
  readonly Board: ComponentType<BoardProps>;
  /** Whether the board has a line of its own that says what to do. */
  readonly hasPrompt: boolean;
  readonly look: PictureLook;
  readonly cellsOf: (state: Drawable) => BoardCells | undefined;
  /** What its rules call a cell. */
  readonly cellWord: string;
  /** Stands for a start that would not show what the game is. */
  readonly sampleFor?: (start: BoardState) => Drawable;
  /** The variants that the lobby shows first. */
  readonly featured?: readonly string[];
  /** How to play, briefly and then step by step. Without them, the game type's own summary serves. */
  readonly idea?: string;
  readonly basics?: readonly string[];
  /** How the players begin, where that is not with a move. */
  readonly describeStart?: (start: BoardState) => string | undefined;
  /** The state to draw on a board that is only looked at. */
  readonly still?: (state: BoardState) => BoardState;
  /** Whether a turn always takes several moves, so that a seat's second move is not going again. */
  readonly turnHasStages?: boolean;
  /** What `pass` skips, such as `second build`. Undefined where it gives up a whole turn. */
  readonly skippedIn?: (state: BoardState) => string | undefined;
  /** Whether the board alone tells a player that this move was made. */
  readonly showsMove: (move: string) => boolean;
  /** A move as a sentence names it, where that is not as it is written. */
  readonly nameOfMove?: (move: string) => string;
  /** Whether a refused move is explained in the plain game too, and not only under house rules. */
  readonly explainsRefusals?: boolean;
  /** What rules did to the board in these events, in sentences. */
  readonly describeChanges?: (events: readonly EventLike[]) => string;
  readonly cards?: Cards;
}
