/** Empty squares from one row of weights to the next. */
export const STAGE = 10;

/** Hundredths of a disc for each of the FEATURES, from a full board back. libs/reversi/test/fit-weights.js prints them. */
export const WEIGHTS: readonly (readonly number[])[] = [
  [305, 12, -56, 34, -271, -127, -73, -54, -100, -6, 12, 43, 58, 431, -144],
  [207, 30, 444, -40, -109, -69, 242, -37, -55, -35, -3, 110, 7, 446, -373],
  [71, 27, 561, -12, -6, -113, 596, -265, -58, 11, -44, 94, 15, 402, -410],
  [-89, 96, 473, 54, 32, -122, 1117, -767, -99, 47, -77, 97, 13, 347, -454],
  [-198, 163, 495, 71, 40, -105, 1521, -1145, -200, 100, -99, 116, 0, 356, -460],
  [-167, 130, 470, 26, 43, -27, 1657, -1485, -605, 2, -117, 261, -36, 363, -400],
];
