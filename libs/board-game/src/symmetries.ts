import type { Grid, GridSymmetry } from '@outflank/coordinates';
import type { Json, Symmetry } from '@outflank/rules';
import type { Position } from './position';
import type { BoardGameSpec } from './spec';

type Claim = BoardGameSpec['symmetries'];

/** Each cell's image, and each column letter's where the symmetry takes columns to columns. */
function namesUnder({ imageOf }: GridSymmetry<string>, grid: Grid): Map<string, string> {
  const letters = grid.cells.map((cell) => [cell.charAt(0), imageOf(cell).charAt(0)] as const);
  const keepsColumns = new Set(letters.map(String)).size === grid.layout.columns;
  return new Map([...grid.cells.map((cell) => [cell, imageOf(cell)] as const), ...(keepsColumns ? letters : [])]);
}

function mapped(value: Json, ofText: (text: string) => string): Json {
  if (typeof value === 'string') return ofText(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return (value as readonly Json[]).map((each) => mapped(each, ofText));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [ofText(key), mapped(each, ofText)]));
}

/** The symmetries of the grid that the game says its rules keep. */
export const claimedOn = (grid: Grid, claim: Claim): readonly GridSymmetry<string>[] =>
  grid.symmetries.filter(({ name }) => claim === true || claim?.includes(name));

export function symmetriesOf({ grid }: Position, claim: Claim): Symmetry<Position>[] {
  return claimedOn(grid, claim).map((symmetry) => {
    const { name, imageOf } = symmetry;
    const names = namesUnder(symmetry, grid);
    const ofCells = (text: string): string =>
      text.replace(/[^ -]+/g, (word) => (grid.has(word) ? imageOf(word) : word));
    const ofPosition = (position: Position): Position =>
      position.with({
        pieces: Object.fromEntries(grid.cells.map((cell) => [imageOf(cell), position.at(cell)])),
        levels: Object.fromEntries(grid.cells.map((cell) => [imageOf(cell), position.levelOf(cell)])),
        state: mapped(position.state, ofCells),
      });
    return {
      name,
      ofPosition,
      ofText: (text) => names.get(text) ?? ofCells(text),
      matches: (position, image) => ofPosition(position).changedSince(image).length === 0,
    };
  });
}
