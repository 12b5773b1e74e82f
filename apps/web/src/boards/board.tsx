import { SINGLE_PRESS } from '../shell/single-press';
import type { BoardProps } from './board-props';
import { seatColours } from './seat-colours';
import { skinOf } from './skins';

/** The board of any game type. It fills its parent's width, up to a height of the CSS variable `--board-height`. */
export function Board(props: BoardProps) {
  const { gameType, seats } = props.state;
  const skin = skinOf(gameType);
  return (
    <div {...SINGLE_PRESS} style={seatColours(Object.keys(seats))}>
      <skin.Board {...props} />
    </div>
  );
}
