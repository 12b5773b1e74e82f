import { lazy, Suspense } from 'react';
import { Loading } from '../../shell/states';
import type { BoardProps } from '../board-props';
import classes from './frame.module.css';
import { hasCards, positionOf, showsPool } from './position';

const Contents = lazy(async () => ({ default: (await import('./santorini-board')).SantoriniBoard }));

/** The frame has its size before the board has loaded, so the page does not jump. */
export function LazySantoriniBoard(props: BoardProps) {
  const { state, promptPlace, cardsPlace } = props;
  const position = positionOf(state);
  return (
    <div
      className={classes.frame}
      data-players={position.players}
      data-prompt={!promptPlace || undefined}
      data-cards={(cardsPlace ? showsPool(position) : hasCards(position)) || undefined}
    >
      <div className={classes.column}>
        <Suspense fallback={<Loading label="Loading the board" />}>
          <Contents {...props} />
        </Suspense>
      </div>
    </div>
  );
}
