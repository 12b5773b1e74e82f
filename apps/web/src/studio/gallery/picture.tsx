import { byName, contentOf, OUTLINES, type BoardCell } from '@outflank/picture';
import { BoardPicture } from '../../boards/board-picture';
import type { Drawable } from '../../boards/skin';
import { skinOf } from '../../boards/skins';
import type { Entry } from './entries';
import classes from './picture.module.css';

const lastWordOf = (move: string): string | undefined => move.split(' ').at(-1);

/** The end of an example: a frame round what its last turn changed, dots on legal moves, a cross on a refused one. */
export function Picture({ entry: { gameType, picture } }: { entry: Entry }) {
  const { cellsOf, look } = skinOf(gameType);
  const [before, after] = (['before', 'after'] as const).map((when) =>
    cellsOf({ position: picture[when], board: picture.boards?.[when] } as Drawable),
  );
  if (!before || !after) return <span />;
  const earlier = byName(before);
  const legal = picture.legalMoves.map(lastWordOf);
  const outline = `M0 0${OUTLINES[after.tiles]}`;
  const seats = [...new Set([...before.cells, ...after.cells].flatMap(({ piece }) => piece?.seat ?? []))];

  function marksOn(name: string, cell: BoardCell | undefined) {
    const marks = [
      !cell && <path key="hole" d={outline} className={classes.hole} />,
      contentOf(cell) !== contentOf(earlier.get(name)) && (
        <path key="changed" d={outline} className={classes.changed} style={{ stroke: look.mark }} />
      ),
      legal.includes(name) && <circle key="legal" r={2} style={{ fill: look.mark }} />,
      name === lastWordOf(picture.refused ?? '') && (
        <path key="refused" d="M-3-3l6 6m0-6l-6 6" className={classes.refused} />
      ),
    ];
    return marks.some(Boolean) && marks;
  }

  return <BoardPicture board={after} look={look} seats={seats} marksOn={marksOn} className={classes.picture} />;
}
