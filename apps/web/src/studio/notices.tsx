import type { Variant } from '@outflank/client';
import { Alert, Button, Code, Group } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '../shell/words';
import { keepDraft } from './draft/drafts';
import type { OpenDraft } from './draft/use-draft';
import type { Outdated } from './draft/outdated';
import { parentsOf } from './draft/parents';
import { MissingModules } from './missing-modules';
import type { Publishing } from './publishing/use-publishing';

interface Props {
  readonly draft: OpenDraft;
  readonly latest: Variant | undefined;
  readonly publishing: Publishing;
  readonly outdated: Outdated | undefined;
  readonly onCompare: () => void;
}

/** What an admin should know before they publish. */
export function Notices({ draft, latest, publishing, outdated, onCompare }: Props) {
  const parents = parentsOf(draft.definition);
  return (
    <>
      {publishing.isUnanswered && (
        <Notice title="The server did not answer">
          This page keeps asking whether the draft was published. Publishing it again is safe.
        </Notice>
      )}
      {publishing.hasParentChanged && (
        <Notice title="Nothing was published">
          {parents.length === 1 ? <Code>{parents[0]}</Code> : 'One of its parents'} had just been published again. Look
          at what that changes, and publish once more.
        </Notice>
      )}
      {latest && <MissingModules variant={latest} />}
      {latest && publishing.hasConflict && (
        <Notice
          title={`Revision ${latest.revision} was published while you were editing`}
          actions={{
            Compare: onCompare,
            'Go on with my draft': () => keepDraft(draft.path, { text: draft.text, base: latest.revision }),
          }}
        >
          Your draft is safe, but lacks that revision&apos;s changes. Compare the two, and bring over what should stay.
        </Notice>
      )}
      {latest && outdated && !publishing.hasConflict && !publishing.isCopy && (
        <Notice title={outdatedTitle(outdated, latest.revision)} actions={{ Compare: onCompare }}>
          {draft.isEdited
            ? 'Your draft takes those changes too. Players get them when you publish.'
            : 'This page shows what players get, which stays so until you publish again.'}
        </Notice>
      )}
      {latest?.retired && !publishing.isCopy && (
        <Notice title="Retired">It takes no new games until you restore it, even if you publish a revision.</Notice>
      )}
      {latest && publishing.isCopy && (
        <Notice
          title="Another name makes a copy"
          actions={{ 'Keep the name': () => draft.edit({ ...draft.definition, name: latest.name }) }}
        >
          A variant cannot be renamed, so <Code>{latest.name}</Code> stays as it is, with its games and revisions.
        </Notice>
      )}
    </>
  );
}

function outdatedTitle({ parents }: Outdated, revision: number): string {
  if (parents.length === 0) return `Revision ${revision} would come out differently today`;
  const names = listed(parents);
  return `${parents.length === 1 ? `Its parent, ${names}, has` : `Its parents ${names} have`} changed since revision ${revision}`;
}

interface NoticeProps {
  readonly title: string;
  readonly actions?: Readonly<Record<string, () => void>>;
  readonly children: ReactNode;
}

function Notice({ title, actions = {}, children }: NoticeProps) {
  return (
    <Alert color="gray" icon={<TriangleAlert />} title={title} py="sm">
      <Group gap="xs" justify="space-between">
        <div>{children}</div>
        <Group gap="xs">
          {Object.entries(actions).map(([label, act]) => (
            <Button key={label} variant="default" size="xs" onClick={act}>
              {label}
            </Button>
          ))}
        </Group>
      </Group>
    </Alert>
  );
}
