/** Each limit is well above any real file. */
export const LIMITS = {
  fileBytes: 2 ** 30,
  gamesInFile: 1_000_000,
  /** In the formats that are read line by line. */
  lineCharacters: 100_000,
  gameCharacters: 1_000_000,
  /** A game in the `json` format holds its rules, which may list thousands of openings. */
  jsonGameCharacters: 8_000_000,
  moves: 5_000,
  nesting: 1_000,
  nameCharacters: 80,
  /** Of a site, a tournament or a result. */
  labelCharacters: 200,
} as const;

export const formatCount = (limit: number): string => limit.toLocaleString('en-US');
