import { changesBetween, OutflankError, type DefinitionChange, type Variant } from '@outflank/client';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { useStored } from '../../session/stored-value';
import { notifyFailure } from '../../shell/states';
import { textAt, type Definition } from '../draft/definition';
import { drafts, keepDraft } from '../draft/drafts';
import { revisionsOf, type ParentRevisions } from '../draft/parents';
import { unwrittenChanges } from '../draft/unwritten-changes';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import { keepSent, sentDrafts, useFinishPublishing } from './sent-drafts';

/** The draft as it stood when Publish was pressed. */
interface Submission {
  readonly name: string;
  readonly text: string;
  /** The text, unless the studio laid that out itself and nobody has touched it. */
  readonly written: Definition | string;
  readonly base: number;
  readonly parentRevisions: ParentRevisions | undefined;
}

/** Shown before a revision that does more than its edits say, or that nobody could play. */
export interface Review {
  readonly submission: Submission;
  readonly changes: readonly DefinitionChange[];
  readonly hasUnwritten: boolean;
  readonly isRetired: boolean;
}

export interface Publishing {
  readonly name: string;
  readonly publish: () => void;
  readonly isPending: boolean;
  readonly review: Review | null;
  readonly confirm: () => void;
  readonly cancel: () => void;
  readonly nameError: string | undefined;
  /** Whether it has another name than the variant that it was made from, and so becomes a new one. */
  readonly isCopy: boolean;
  /** Whether a revision has been published since the draft was begun. */
  readonly hasConflict: boolean;
  /** Whether it was sent, and no answer came. */
  readonly isUnanswered: boolean;
  /** Whether the last try was refused because a parent had just changed. */
  readonly hasParentChanged: boolean;
}

const codeOf = (error: unknown): string | undefined => (error instanceof OutflankError ? error.code : undefined);

/** A proxy's error, like silence, says nothing of what the server did. */
const isLostReply = (error: unknown): boolean => ['unreachable', 'unexpected-answer'].includes(codeOf(error) ?? '');

export function usePublishing(draft: OpenDraft, check: Check, latest: Variant | undefined): Publishing {
  const { client } = useStaff();
  const queries = useQueryClient();
  const { path, text } = draft;
  const finish = useFinishPublishing(path);
  const isSent = path in useStored(sentDrafts);
  const [review, setReview] = useState<Review | null>(null);
  const [wasPressed, setWasPressed] = useState(false);
  const [wasRefused, setWasRefused] = useState(false);
  const definition = draft.definition ?? {};
  const name = textAt(definition, 'name') || (latest?.name ?? '');
  const isNew = name !== latest?.name;
  const refresh = () => queries.invalidateQueries({ queryKey: ['variants'] });

  async function reviewOf(submission: Submission): Promise<Review | null> {
    if (isNew) return null;
    const [{ ok, variant, parentRevisions }, { retired }] = await Promise.all([check.run(), client.variants.get(name)]);
    if (!ok || !variant) throw new Error('The check found a problem, so nothing was published.');
    const hasUnwritten = unwrittenChanges(latest, variant).length > 0;
    const changes = changesBetween(latest, variant);
    if (!hasUnwritten && !retired) return null;
    return { submission: { ...submission, parentRevisions }, changes, hasUnwritten, isRetired: retired };
  }

  async function send({ name, text, written, base, parentRevisions }: Submission): Promise<void> {
    keepSent(path, { name, text, revision: base + 1, at: Date.now() });
    setWasRefused(false);
    try {
      await finish(await client.variants.publish(name, written, base, parentRevisions));
    } catch (error) {
      // After a lost reply the watcher finds out what happened. A conflict, too, may be with an earlier try of this.
      if (isLostReply(error)) return;
      if (codeOf(error) === 'version-conflict') {
        setWasRefused(true);
        if (path in sentDrafts.get() && !drafts.get()[path]) keepDraft(path, { text, base });
        return;
      }
      keepSent(path, null);
      throw error;
    }
  }

  const mutationKey = ['publish', path];
  const { mutate, isPending, error } = useMutation({
    mutationKey,
    async mutationFn({ submission, isReviewed }: { submission: Submission; isReviewed: boolean }) {
      const needed = isReviewed ? null : await reviewOf(submission);
      setReview(needed);
      if (!needed) await send(submission);
    },
    async onError(error) {
      if (codeOf(error) === 'parent-changed') await refresh();
      else notifyFailure(error);
    },
  });
  function start(submission: Submission, isReviewed: boolean): void {
    if (queries.isMutating({ mutationKey }) === 0) mutate({ submission, isReviewed });
  }
  function publish(): void {
    setWasPressed(true);
    const base = isNew ? 0 : draft.base;
    const written = draft.isEdited || latest?.hasSource ? text : definition;
    if (name !== '') start({ name, text, written, base, parentRevisions: revisionsOf(check.parents) }, false);
  }

  const isTaken = useVariants().data?.variants.some((variant) => variant.name === name) === true;
  const missing = name === '' && wasPressed ? 'It needs a name.' : undefined;
  return {
    name,
    publish,
    isPending,
    review,
    confirm: () => review && start(review.submission, true),
    cancel: () => setReview(null),
    nameError: isNew && isTaken && !isSent ? 'A variant already has this name.' : missing,
    isCopy: latest !== undefined && isNew,
    hasConflict: !isNew && !isSent && draft.base !== latest.revision,
    isUnanswered: isSent && !isPending && !wasRefused,
    hasParentChanged: codeOf(error) === 'parent-changed',
  };
}
