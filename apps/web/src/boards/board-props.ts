import type { GameState, EventLike } from '@outflank/client';

/** What a board draws. It comes from a game or a preview that has started. */
export type BoardState = Pick<
  GameState,
  | 'gameType'
  | 'position'
  | 'board'
  | 'turn'
  | 'legalMoves'
  | 'canPass'
  | 'seats'
  | 'overrides'
  | 'ruleValues'
  | 'barredMoves'
> &
  Partial<Pick<GameState, 'out'>>;

export interface BoardProps {
  readonly state: BoardState;
  /** The events of the command that led to the state, used to mark the last move. */
  readonly events?: readonly EventLike[] | undefined;
  /** The events of earlier commands in the same turn, where a turn takes several. */
  readonly earlier?: readonly EventLike[] | undefined;
  /** Given only while the viewer may move. It takes one of the state's `legalMoves`, or `pass` to skip part of a turn. */
  readonly onMove?: ((move: string) => void) | undefined;
  /** Takes a move that the viewer tried and that is not legal, and the square pressed, so that the page can say why. */
  readonly onIllegal?: ((move: string, square: string) => void) | undefined;
  /** Marks the placements that are legal and the moves that are barred, though the viewer may not move. */
  readonly showsMoves?: boolean | undefined;
  /** The legal moves when the viewer was last on turn. Their buttons stay, so that the page does not jump. */
  readonly lastOffered?: readonly string[] | null | undefined;
  /** A move that the viewer has made, and that is not known to be stored. */
  readonly pending?: string | undefined;
  /** Whether the game may have gone on unseen, so that the board must not say whose turn it is. */
  readonly isStale?: boolean | undefined;
  /** A move to point out, as a review or a hint does. */
  readonly suggested?: string | undefined;
  /** Where a page that is short of room wants the board's prompt and buttons. */
  readonly promptPlace?: HTMLElement | null | undefined;
  /** Where the buttons for a rule's actions go. Without it, they are under the board. */
  readonly actionsPlace?: HTMLElement | null | undefined;
  /** The same for the cards that the seats hold. */
  readonly cardsPlace?: HTMLElement | null | undefined;
}
