import type { VariantSummary } from '@outflank/variants';

/** A sentence on what the server lacks for a variant, if it lacks anything. */
export function describeMissing({ missing, missingOptions }: VariantSummary): string[] {
  const [effect, modules] = missing.length > 0 ? ['be played', missing] : ['offer all its options', missingOptions];
  const names = modules.map(({ id, version }) => `version ${version} of ${id}`).join(' and ');
  return modules.length > 0 ? [`cannot ${effect}: the server has not loaded ${names}.`] : [];
}
