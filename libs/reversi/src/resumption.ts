import { sameJson, z, type ResumptionCheck } from '@outflank/rules';
import { discOf, EMPTY, HOLE } from './board/cell';
import { parseRows } from './board/position-text';
import { positionSchema } from './events';
import { describeSize } from './pluralize';
import { laidOut } from './set-up';
import { hasEffects, type Slots } from './slots';

const startSchema = z.object({ position: positionSchema, placed: z.int().min(0) });

export const checkResumption: ResumptionCheck = ({ start }, slots) => {
  const written = startSchema.safeParse(start).data;
  if (!written) return 'It is not a position of Reversi.';
  const parsed = parseRows(written.position.board);
  if (!parsed.ok) return parsed.message;
  const { position } = parsed;
  if (!sameJson(position.toRows(), written.position.board)) return 'Its rows have spaces or small letters.';

  const { board, seats } = laidOut(slots as Slots);
  if (position.rows !== board.rows || position.columns !== board.columns)
    return `Its rules give a board of ${describeSize(board)}.`;
  // Effects can put anything on any square, and free it for another disc.
  if (hasEffects(slots as Slots)) return null;
  const playable: readonly string[] = [EMPTY, ...seats.map(discOf)];
  const stray = board.squares.find((square) => {
    const [was, is] = [board.get(square), position.get(square)];
    return is !== was && (was === HOLE || !playable.includes(is));
  });
  if (stray) return `Its rules cannot lead to what is on ${stray.name}.`;
  return written.placed > board.cells.length ? 'It counts more moves than there are squares.' : null;
};
