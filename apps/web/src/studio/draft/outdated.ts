import type { Variant } from '@outflank/client';
import { isSame } from './definition';
import { parentsOf } from './parents';
import { unwrittenChanges } from './unwritten-changes';
import type { Check } from './use-check';
import type { OpenDraft } from './use-draft';

/** Why publishing the same definition again would change what players get. */
export interface Outdated {
  /** The parents that have changed. With none, the server has. */
  readonly parents: readonly string[];
}

export function outdatedBy(
  latest: Variant,
  draft: OpenDraft,
  { parents, playable, report }: Check,
): Outdated | undefined {
  const checked = playable?.report.variant;
  const newer = parents.filter(
    ({ name, changedAt }) => parentsOf(latest.definition).includes(name) && changedAt > latest.publishedAt,
  );
  if (newer.length > 0) {
    // Only a check on the parents' latest revisions can show that their changes do not matter here.
    const isCurrent = newer.every(({ name, revision }) => playable?.report.parentRevisions?.[name] === revision);
    const isHarmless = checked && isCurrent && unwrittenChanges(latest, checked).length === 0;
    return isHarmless ? undefined : { parents: newer.map(({ name }) => name) };
  }
  const isUntouched = !draft.isEdited && isSame(playable?.definition, latest.definition);
  return isUntouched && report?.variant && unwrittenChanges(latest, report.variant).length > 0
    ? { parents: [] }
    : undefined;
}
