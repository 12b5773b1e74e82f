import { OutflankError, type Variant } from '@outflank/client';
import { notifications } from '@mantine/notifications';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { useVariants } from '../session/catalogue';
import { useStaff } from '../session/staff';
import { notifyFailure } from '../shell/states';
import { textAt } from './draft/definition';
import { drafts, keepDraft, pathToEdit } from './draft/drafts';
import type { OpenDraft } from './draft/use-draft';

export interface Publishing {
  readonly publish: () => void;
  readonly isPending: boolean;
  readonly nameError: string | undefined;
  /** Whether a revision has been published since the draft was begun. */
  readonly hasConflict: boolean;
}

/** Under another name than `latest`'s, the draft is published as a new variant. */
export function usePublishing(draft: OpenDraft, latest: Variant | undefined): Publishing {
  const { client } = useStaff();
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  const definition = draft.definition ?? {};
  const name = textAt(definition, 'name') || (latest?.name ?? '');
  const isNew = name !== latest?.name;
  const refresh = () => queries.invalidateQueries({ queryKey: ['variants'] });

  const { mutate, isPending, isIdle } = useMutation({
    async mutationFn() {
      if (name === '') throw new Error('Give the variant a name first.');
      const { revision, changed } = await client.variants.publish(name, definition, isNew ? 0 : draft.base);
      await refresh();
      // Whatever was typed in the meantime is still to be published.
      const kept = drafts.get()[draft.path];
      keepDraft(draft.path, null);
      if (kept && kept.text !== draft.text) keepDraft(pathToEdit(name), { text: kept.text, base: revision });
      const message = changed
        ? `Published revision ${revision}.`
        : `Nothing changed: it stays at revision ${revision}.`;
      notifications.show({ message });
    },
    async onError(error) {
      if (!(error instanceof OutflankError) || error.code !== 'version-conflict') {
        notifyFailure(error);
        return;
      }
      // The page shows the conflicting revision once it has been fetched.
      if (!drafts.get()[draft.path]) keepDraft(draft.path, { text: draft.text, base: draft.base });
      await refresh();
    },
  });

  const isTaken = useVariants().data?.variants.some((variant) => variant.name === name) === true;
  const missing = name === '' && !isIdle ? 'It needs a name.' : undefined;
  return {
    publish: () => mutate(undefined, { onSuccess: () => navigate(pathToEdit(name), { replace: true }) }),
    isPending,
    nameError: isNew && isTaken && !isPending ? 'A variant already has this name.' : missing,
    hasConflict: !isNew && !isPending && draft.base !== latest.revision,
  };
}
