import { pluralize } from '../../shell/words';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import type { Publishing } from './use-publishing';

/** Why the draft cannot be published, if so. A running check is no reason, since publishing checks it too. */
export function obstacleOf(draft: OpenDraft, { problems }: Check, publishing: Publishing): string | undefined {
  const { name, nameError, hasConflict } = publishing;
  if (!draft.definition) return 'The YAML has an error.';
  if (hasConflict) return 'Your draft is older than the latest revision.';
  if (nameError) return name === '' ? nameError : `The name \`${name}\` is taken.`;
  // Their messages would take more than a line, and push the editor down at each letter.
  return problems.length > 0 ? `The check found ${pluralize(problems.length, 'problem')}.` : undefined;
}
