import type { Variant } from '@outflank/client';
import { isSame } from './definition';
import { unwrittenChanges } from './unwritten-changes';
import type { Check } from './use-check';
import type { OpenDraft } from './use-draft';

/** Why publishing the same definition again would change what players get: its parent did, or the server did. */
export type Outdated = 'parent' | 'server';

export function outdatedBy(
  latest: Variant,
  draft: OpenDraft,
  { parent, playable, report }: Check,
): Outdated | undefined {
  const checked = playable?.report.variant;
  const isParentNewer =
    parent !== undefined && parent.name === latest.definition.extends && parent.publishedAt > latest.publishedAt;
  if (isParentNewer) {
    // Only a check on the parent's latest revision can show that its change does not matter here.
    const isHarmless =
      checked && playable.report.parentRevision === parent.revision && unwrittenChanges(latest, checked).length === 0;
    return isHarmless ? undefined : 'parent';
  }
  const isUntouched = !draft.isEdited && isSame(playable?.definition, latest.definition);
  return isUntouched && report?.variant && unwrittenChanges(latest, report.variant).length > 0 ? 'server' : undefined;
}
