import { quote, type Seat } from '@outflank/rules';
import { Board } from '../board/board';
import { extentOf, nameOf, NOWHERE, SpaceGrid } from '../board/space';
import { seatsFor } from '../seats';
import type { Setting } from '../setting';
import type { WrittenExample } from './schema';

export type From = NonNullable<WrittenExample['from']>;

/** By the name of the space. Rows end at a1, whatever the size of the board. */
export function heightsIn(written: From['heights'] = {}): Readonly<Record<string, number>> {
  if (!Array.isArray(written)) return written;
  const { cells } = SpaceGrid.sized({ rows: written.length, columns: written[0]?.length ?? 0 });
  return Object.fromEntries(cells.map((space, index) => [nameOf(space), Number(written.join('')[index])]));
}

/** A space on which the example puts two things. */
export function sharedSpace({ domes = [], blue = ['a1'], white = ['e5'], orange = [] }: From): string | undefined {
  const taken = [...new Set(domes), ...blue, ...white, ...orange];
  return taken.find((name, index) => taken.indexOf(name) < index);
}

/** The board that an example starts from, or why it has none in this setting. */
export function exampleBoard(from: From, { size, players }: Setting): Board | string {
  const { heights, domes = [], blue = ['a1'], white, orange, holder, turn } = from;
  const grid = SpaceGrid.sized(size);
  const given = heightsIn(heights);
  const named = [
    ...Object.keys(given).filter((name) => given[name]),
    ...domes,
    ...blue,
    ...(white ?? []),
    ...(orange ?? []),
  ];
  const stray = named.find((name) => grid.spaceOf(name) === NOWHERE);
  if (stray !== undefined) return `${stray} is off the board, which runs from ${extentOf(size)}.`;
  const absent = [holder, turn].find((seat) => seat && !seatsFor(players).includes(seat));
  if (absent) return `${quote(absent)} does not play here.`;
  if (orange && players !== 3) return '`orange` has workers of its own only in a game of three.';

  const spare = [...new Set([...grid.corners, ...grid.cells])].map(nameOf).filter((name) => !named.includes(name));
  const whites = white ?? (grid.spaceOf('e5') === NOWHERE ? spare.slice(0, 1) : ['e5']);
  const workers: Record<Seat, readonly string[]> = { blue, white: whites };
  if (players === 3) workers.orange = orange ?? spare.filter((name) => !whites.includes(name)).slice(0, 1);
  const rows = Array.from({ length: size.rows }, (_, row) =>
    grid
      .row(row)
      .map((space) => given[nameOf(space)] ?? 0)
      .join(''),
  );
  return Board.read({ heights: rows, domes, workers }).withPlayers(players);
}
