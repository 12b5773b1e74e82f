import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/**
 * The rules' only source of randomness. A command that uses it stores its seed, so the numbers for a seed must stay the
 * same in every release.
 */
export class Chance {
  private generator: ReturnType<typeof xoroshiro128plus> | null = null;

  constructor(readonly seed: number) {}

  get drawn(): boolean {
    return this.generator !== null;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    this.generator ??= xoroshiro128plus(mix(this.seed));
    return uniformInt(this.generator, 0, bound - 1);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.below(items.length)] as T;
  }
}

/** The seed of the nth step of a seeded run. */
export const seedFor = (seed: number, n: number): number => mix(mix(seed) + n) >>> 0;

/** The seed of the run whose nth step has this seed. */
export const runSeedOf = (stepSeed: number, n: number): number => unmix(unmix(stepSeed) - n) >>> 0;

/** The generator's first draws follow its seed closely, so neighbouring seeds are spread apart first. */
function mix(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The factors are the inverses of those in `mix`, modulo 2³². */
function unmix(mixed: number): number {
  const twice = Math.imul(mixed ^ (mixed >>> 16), 0x7ed1b41d);
  const once = Math.imul(twice ^ (twice >>> 13) ^ (twice >>> 26), 0xa5cb9243);
  return once ^ (once >>> 16);
}
