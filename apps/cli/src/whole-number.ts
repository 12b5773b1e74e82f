import { InvalidArgumentError } from 'commander';

/** As large as a count or a revision can be. */
const MOST = 999_999_999;

/** The parser of a flag that takes a whole number. */
export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= (most ?? MOST)) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number from ${least}${most === undefined ? '' : ` to ${most}`}.`,
    );
  };
}
