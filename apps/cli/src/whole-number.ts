import { InvalidArgumentError } from 'commander';

/** As large as a count or a revision can be. */
const MAX = 999_999_999;

/** The parser of a flag that takes a whole number. */
export function wholeNumber(min: number, max?: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= (max ?? MAX)) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min}${max === undefined ? '' : ` to ${max}`}.`);
  };
}
