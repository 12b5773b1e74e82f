import { lazy, Suspense } from 'react';
import { Loading } from '../../shell/states';
import type { BoardProps } from '../board-props';
import classes from './frame.module.css';
import { hasCards, positionOf } from './position';

const Contents = lazy(async () => ({ default: (await import('./santorini-board')).SantoriniBoard }));

/** The frame has its size before the board has loaded, so the page does not jump. */
export function LazySantoriniBoard(props: BoardProps) {
  const { state, promptPlace, cardsPlace } = props;
  const position = positionOf(state);
  // Cards that are on offer stay by the board.
  const isChoosing = position.stage.kind === 'draft' && position.stage.phase !== 'start';
  return (
    <div
      className={classes.frame}
      data-prompt={!promptPlace || undefined}
      data-cards={(cardsPlace ? isChoosing : hasCards(position)) || undefined}
    >
      <div className={classes.column}>
        <Suspense fallback={<Loading label="Loading the board" />}>
          <Contents {...props} />
        </Suspense>
      </div>
    </div>
  );
}
