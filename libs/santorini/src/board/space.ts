import { Coordinates } from '@outflank/coordinates';

/** 0 to 24, in reading order: a5 is 0 and e1 is 24. */
export type Space = number;

/** Off the board. */
export const NOWHERE: Space = -1;
/** The number of rows, and of columns. */
export const SIDE = 5;
/** Every space, in reading order. */
export const SPACES: readonly Space[] = Array.from({ length: SIDE * SIDE }, (_, space) => space);

/** From 0 at the left, which is file a. */
export const columnOf = (space: Space): number => space % SIDE;
/** From 0 at the top, which is rank 5. */
export const rowOf = (space: Space): number => Math.floor(space / SIDE);

const NAMES = SPACES.map((space) => Coordinates.fromBottom(SIDE).nameOf(rowOf(space), columnOf(space)));

/** Such as `c3`, or `nowhere`. */
export const nameOf = (space: Space): string => NAMES[space] ?? 'nowhere';
/** The space of a name such as `c3`, or NOWHERE. */
export const spaceOf = (name: string): Space => NAMES.indexOf(name);

/** Whether two spaces touch, at a side or a corner. */
export const areNeighbours = (a: Space, b: Space): boolean =>
  a !== b &&
  a !== NOWHERE &&
  b !== NOWHERE &&
  Math.abs(rowOf(a) - rowOf(b)) <= 1 &&
  Math.abs(columnOf(a) - columnOf(b)) <= 1;

const NEIGHBOURS = SPACES.map((space) => SPACES.filter((other) => areNeighbours(space, other)));

/** The up to eight spaces around it. */
export const neighboursOf = (space: Space): readonly Space[] => NEIGHBOURS[space] ?? [];

/** Whether the space is on the border of the board. */
export const onRim = (space: Space): boolean => neighboursOf(space).length < 8;

/** The next space along the line from one space through its neighbour. */
export function beyond(from: Space, through: Space): Space {
  const next = 2 * through - from;
  return neighboursOf(through).includes(next) ? next : NOWHERE;
}
