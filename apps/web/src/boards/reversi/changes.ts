import type { EventLike } from '@outflank/client';
import { listed } from '../../shell/words';
import { changesIn } from './moves';
import { EMPTY, HOLE, seatWith } from './position';

/** More squares than this take too long to hear, and are counted. Each still says on the board that it changed. */
const MAX_NAMED = 6;

function whatBecame(cell: string, isOne: boolean): string {
  if (cell === EMPTY) return isOne ? 'was emptied' : 'were emptied';
  if (cell === HOLE) return isOne ? 'became a hole' : 'became holes';
  return `became ${seatWith(cell) ?? cell}`;
}

/** Such as `c3 became a hole. d4 and e5 were emptied.` */
export function describeChanges(events: readonly EventLike[]): string {
  const changes = [...changesIn(events)];
  return [...new Set(changes.map(([, cell]) => cell))]
    .map((cell) => {
      const squares = changes.filter(([, to]) => to === cell).map(([square]) => square);
      const which = squares.length > MAX_NAMED ? `${squares.length} squares` : listed(squares);
      return `${which} ${whatBecame(cell, squares.length === 1)}.`;
    })
    .join(' ');
}
