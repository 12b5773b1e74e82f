import { Button } from '@mantine/core';
import { capitalised } from '@outflank/client';
import type { BoardProps } from '../board-props';
import type { ActionPick } from '../use-action-pick';
import classes from './general.module.css';
import { PieceDrawing } from './piece';
import { labelOfMove, promptOf } from './wording';

interface Props extends Pick<BoardProps, 'state' | 'onMove'> {
  readonly pick: ActionPick;
  /** The cell of a piece that was pressed in vain. */
  readonly declined: string | undefined;
}

/** What to pick next, and the moves that are buttons. While there is nothing to pick, it is a key to the pieces. */
export function Prompt({ state, onMove, pick, declined }: Props) {
  const seats = Object.keys(state.seats);
  const pieceOf = (seat: string) => (
    <svg viewBox="-5 -5 10 10" aria-hidden>
      <PieceDrawing piece={{ seat }} seats={seats} />
    </svg>
  );
  const isPicking = onMove && state.turn !== null && pick.targets.size + pick.buttons.length > 0;
  return (
    <div className={classes.prompt}>
      <p aria-live="polite">
        {isPicking && (
          <>
            {pieceOf(state.turn ?? '')} {declined && `${declined} cannot move. `}
            {promptOf(pick)}
          </>
        )}
      </p>
      {!isPicking &&
        seats.map((seat) => (
          <span key={seat} className={classes.key} aria-hidden>
            {pieceOf(seat)} {capitalised(seat)}
          </span>
        ))}
      {pick.buttons.map((move) => (
        <Button key={move} size="xs" onClick={() => pick.play(move)}>
          {labelOfMove(move)}
        </Button>
      ))}
      {pick.undo && (
        <Button size="xs" variant="default" onClick={pick.undo}>
          Take back
        </Button>
      )}
    </div>
  );
}
