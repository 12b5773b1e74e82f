import type { MovesRecord } from '@outflank/records';
import { COLOURS } from '@outflank/reversi';
import type { Variant, WrittenRules } from '@outflank/rules';
import type { FileHabits, LoadFlags } from './game-ui';

/** Modules that set up the start. A file's own start replaces them. */
const START_MODULES = [
  'board-size',
  'holes',
  'handicap',
  'starting-discs',
  'parallel-start',
  'free-opening',
  'random-start',
  'opening-list',
  'start-position',
];
/** These formats usually hold games saved at the prompt, so they load under `standard`, as `new` does. */
const STANDARD_VARIANT_FORMATS = ['save', 'position', 'transcript'];

function possibleRules(
  record: MovesRecord,
  format: string,
  variant: Variant,
  { given, setsRules }: LoadFlags,
): [WrittenRules, ...WrittenRules[]] {
  if (format !== 'transcript') {
    const replaced = [...START_MODULES, ...(format === 'position' ? [] : ['starting-player'])];
    const dropped = replaced.filter((id) => id in variant.resolved.rules).map((id) => [id, null] as const);
    return [{ ...Object.fromEntries(dropped), ...record.rules, ...given }];
  }
  // A transcript's start is a guess from its opening, which holds only under the usual rules.
  if (!setsRules) return [{ ...record.rules, ...given }];
  return [given, ...COLOURS.map((seat) => ({ 'starting-player': { seat }, ...given }))];
}

export const files: FileHabits = {
  variantFor: (format) => (STANDARD_VARIANT_FORMATS.includes(format) ? 'standard' : undefined),
  possibleRules,
};
