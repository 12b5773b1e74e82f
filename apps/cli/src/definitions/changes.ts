import { describeChange, type DefinitionChange } from '@outflank/client';

const MAX_ITEMS_SHOWN = 8;
const MAX_CHANGES_SHOWN = 60;

export function describeChanges(changes: readonly DefinitionChange[]): string[] {
  const unshown = changes.length - MAX_CHANGES_SHOWN;
  const lines = changes.slice(0, MAX_CHANGES_SHOWN).flatMap((change) => describeChange(change, MAX_ITEMS_SHOWN));
  return unshown > 0 ? [...lines, `And ${unshown} more; --json lists them all.`] : lines;
}
