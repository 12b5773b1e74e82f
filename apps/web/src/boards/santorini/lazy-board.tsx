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
  // A draft's pool is drawn in place of the squares, whatever room the page gives.
  const isPool = position.stage.kind === 'draft' && position.stage.cards.length > 2;
  return (
    <div
      className={classes.frame}
      data-prompt={!promptPlace || undefined}
      data-cards={(cardsPlace ? isPool : hasCards(position)) || undefined}
    >
      <div className={classes.column}>
        <Suspense fallback={<Loading label="Loading the board" />}>
          <Contents {...props} />
        </Suspense>
      </div>
    </div>
  );
}
