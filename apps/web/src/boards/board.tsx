import type { ComponentType } from 'react';
import { SINGLE_PRESS } from '../shell/single-press';
import { Empty } from '../shell/states';
import type { BoardProps } from './board-props';
import { ReversiBoard } from './reversi-board';
import { LazySantoriniBoard } from './santorini/lazy-board';

const BOARDS: Partial<Record<string, ComponentType<BoardProps>>> = {
  reversi: ReversiBoard,
  santorini: LazySantoriniBoard,
};

/** The board of any game type. It fills its parent's width, up to a height of the CSS variable `--board-height`. */
export function Board(props: BoardProps) {
  const Own = BOARDS[props.state.gameType];
  if (!Own) return <Empty title={`This page cannot draw a game of ${props.state.gameType}`} />;
  return (
    <div {...SINGLE_PRESS}>
      <Own {...props} />
    </div>
  );
}
