import { describeChange, type DefinitionChange } from '@outflank/client';
import { DiffLines } from './line-diff';

/** Enough for every square of the largest board. */
const MAX_ITEMS_SHOWN = 26 * 26;

/** How the rules, options and titles that players get differ. */
export function Changes({ changes }: { changes: readonly DefinitionChange[] }) {
  return <DiffLines label="Differences" lines={changes.flatMap((change) => describeChange(change, MAX_ITEMS_SHOWN))} />;
}
