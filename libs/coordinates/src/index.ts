export { columnLetter, Coordinates, type RowAndColumn } from './coordinates';
export { Grid, type GridOptions, type GridSymmetry } from './grid';
export {
  coordinatesOf,
  directionsOf,
  distanceOn,
  hexagonOf,
  isOnBoard,
  MAX_SIDE,
  type Direction,
  type Layout,
} from './layout';
export { mappingsOf } from './symmetries';
export { groupsAmong, runsAmong } from './shapes';
