import { capitalised } from '@outflank/client';
import { Grid } from '@outflank/coordinates';
import type { GridSquare } from '@outflank/picture';
import { layoutOf, type Size } from './size';

export const NO_SYMMETRY = 'None';
const [EVERY_TURN, ALL] = ['Every rotation', 'Every rotation and mirroring'];

const isTurn = (name: string): boolean => name.startsWith('rotated');

/** The ways in which a stroke can be repeated on a board. A lesser turn is offered only with the rest of its round. */
export function symmetriesOf(size: Size): string[] {
  const names = Grid.of(layoutOf(size)).symmetries.map(({ name }) => name);
  const single = names.filter((name) => !name.includes('clockwise')).map(capitalised);
  return [NO_SYMMETRY, ...single, ...(single.length < names.length ? [EVERY_TURN] : []), ALL];
}

/** The square, and its images under the chosen symmetry. */
export function imagesOf({ name }: GridSquare, size: Size, chosen: string): GridSquare[] {
  const grid = Grid.of(layoutOf(size));
  const images = grid.symmetries
    .filter((each) => chosen === ALL || (chosen === EVERY_TURN ? isTurn(each.name) : capitalised(each.name) === chosen))
    .map(({ imageOf }) => imageOf(name));
  return [...new Set([name, ...images])].map((each) => ({ name: each, ...grid.placeOf(each) }));
}
