/** Empty squares from one row of weights to the next. */
export const STAGE = 10;

/** Hundredths of a disc for each of the FEATURES, from a full board back. libs/reversi/test/fit-weights.js prints them. */
export const WEIGHTS: readonly (readonly number[])[] = [
  [280, 20, -16, 44, -267, -120, -97, -82, -109, 6, 21, 46, 49, 376, -139],
  [298, 24, 348, -61, -160, -66, 313, -89, -41, -60, 9, 117, 3, 440, -350],
  [198, -35, 531, 5, -8, -107, 671, -204, -11, 3, 6, 97, -1, 272, -373],
  [47, 42, 661, -42, 35, -146, 1036, -524, -173, 120, -46, 67, 9, 242, -387],
  [-216, 178, 617, -1, 60, -184, 1248, -978, -346, 191, -121, 148, 64, 245, -409],
  [-40, 44, 596, -10, 29, -53, 1369, -1291, -477, 174, -124, 423, -12, 428, -415],
];
