import type { EventLike } from '@outflank/client';
import { useState } from 'react';
import { Board } from '../boards/board';
import { skinOf } from '../boards/skins';
import type { ShownState } from './guide';

/** A board to look at, with the moves that could be made on it. */
export function StillBoard({ state, events }: { state: ShownState; events?: readonly EventLike[] }) {
  const { cards, still } = skinOf(state.gameType);
  // The page has its own words for a card game's prompt and cards, so those go to an element that is not on it.
  const [nowhere] = useState(() => (cards ? document.createElement('div') : null));
  return (
    <Board state={still?.(state) ?? state} events={events} showsMoves promptPlace={nowhere} cardsPlace={nowhere} />
  );
}
