const { MAX_SAFE_INTEGER } = Number;

/** Keeps a number within what an int can be. What is no number becomes 0, as does -0. */
export const limited = (value: number): number =>
  value > MAX_SAFE_INTEGER ? MAX_SAFE_INTEGER : value < -MAX_SAFE_INTEGER ? -MAX_SAFE_INTEGER : value || 0;
