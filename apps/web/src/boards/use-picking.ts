import { useWindowEvent } from '@mantine/hooks';
import { canonical, pickStateOf, type PickableMove, type PickState } from '@outflank/client';
import { useState } from 'react';
import type { BoardProps } from './board-props';

export interface Picking extends PickState {
  /** The cells that the player has picked. */
  readonly picked: readonly string[];
  /** Does nothing for a cell that is no target. */
  readonly pick: (cell: string) => void;
  readonly play: (move: string) => void;
  /** Takes back the last pick. Undefined if there is none. */
  readonly undo: (() => void) | undefined;
}

/** By value, since time given back or a draw offer brings a new state with the same position, its keys in any order. */
export const situationOf = ({ state, onMove }: BoardProps): string =>
  canonical([state.position, state.turn, onMove && state.legalMoves]);

/** What has been chosen towards a move. Escape clears it, and so does a new `situation`. */
export function useChosen(situation: string): [readonly string[], (chosen: readonly string[]) => void] {
  const [kept, keep] = useState({ situation, chosen: [] as readonly string[] });
  const choose = (chosen: readonly string[]): void => keep({ situation, chosen });
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && choose([]));
  if (kept.situation === situation) return [kept.chosen, choose];
  choose([]);
  return [[], choose];
}

/** Builds one of the moves a cell at a time, and plays it as soon as it is whole. */
export function usePicking(moves: readonly PickableMove[], situation: string, onMove: BoardProps['onMove']): Picking {
  const [picked, setPicked] = useChosen(situation);
  const state = pickStateOf(onMove ? moves : [], picked);

  function play(move: string): void {
    setPicked([]);
    onMove?.(move);
  }

  function pick(cell: string): void {
    const result = state.targets.get(cell)?.result;
    if (result && 'move' in result) play(result.move);
    else if (result) setPicked(result.picked);
  }

  // A cell that is held unasked cannot be put back.
  const canUndo = picked.length > 0 && picked.length > pickStateOf(moves, []).held.length;
  return { ...state, picked, pick, play, undo: canUndo ? () => setPicked(picked.slice(0, -1)) : undefined };
}
