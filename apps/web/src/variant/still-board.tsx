import type { EventLike } from '@outflank/client';
import { useState } from 'react';
import { Board } from '../boards/board';
import { positionOf } from '../boards/santorini/position';
import type { ShownState } from './guide';

/** A draft is drawn in place of the squares, and the page lists its cards already. */
function withoutDraft(state: ShownState): ShownState {
  if (state.gameType !== 'santorini' || positionOf(state).stage.kind !== 'draft') return state;
  return { ...state, position: { ...state.position, stage: { kind: 'place' } } as ShownState['position'] };
}

/** A board to look at, with the moves that could be made on it. */
export function StillBoard({ state, events }: { state: ShownState; events?: readonly EventLike[] }) {
  // The page has its own words for Santorini's prompt and cards, so those go to an element that is not on it.
  const [nowhere] = useState(() => (state.gameType === 'santorini' ? document.createElement('div') : null));
  return <Board state={withoutDraft(state)} events={events} showsMoves promptPlace={nowhere} cardsPlace={nowhere} />;
}
