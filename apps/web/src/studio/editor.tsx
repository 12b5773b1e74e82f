import type { Schemas } from '@outflank/client';
import { Alert, Button, Group, Stack } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { DefinitionPane } from './definition-pane';
import { keepDraft } from './draft/drafts';
import { useCheck } from './draft/use-check';
import { useDraft } from './draft/use-draft';
import { useInheritance } from './draft/use-inheritance';
import { EditorHeader } from './editor-header';
import { MissingModules } from './missing-modules';
import { ResultsPane } from './results/results-pane';
import classes from './studio.module.css';
import { usePublishing } from './use-publishing';

interface Props {
  /** The key under which the draft is stored. */
  readonly path: string;
  /** The revisions of a published variant. A new one has a `parent` instead. */
  readonly history?: Schemas['RevisionListDto'];
  readonly parent?: string;
}

export function Editor({ path, history, parent }: Props) {
  const latest = history?.revisions.at(-1);
  const start = useMemo(() => latest ?? { definition: { extends: parent }, revision: 0 }, [latest, parent]);
  const draft = useDraft(path, start);
  const check = useCheck(draft.definition);
  const inheritance = useInheritance(draft.definition ?? check.playable?.definition ?? start.definition);
  const publishing = usePublishing(draft, latest);
  const [tab, setTab] = useState<string | null>('try');
  const { hasConflict, nameError } = publishing;
  // Does not wait for a running check, since publishing checks the definition too.
  const canPublish = draft.definition !== null && check.problems.length === 0 && !hasConflict && !nameError;

  return (
    <Stack gap="md" className={classes.studio}>
      <EditorHeader draft={draft} latest={latest} publishing={publishing} canPublish={canPublish} />
      {latest && <MissingModules variant={latest} />}
      {hasConflict && latest && (
        <Alert
          color="gray"
          icon={<TriangleAlert />}
          title={`Revision ${latest.revision} was published while you were editing`}
        >
          Your draft is safe, but lacks that revision&apos;s changes. Compare the two, and bring over what should stay.
          <Group gap="xs" mt="xs">
            <Button variant="default" size="xs" onClick={() => setTab('revisions')}>
              Compare
            </Button>
            <Button
              variant="default"
              size="xs"
              onClick={() => keepDraft(path, { text: draft.text, base: latest.revision })}
            >
              Go on with my draft
            </Button>
          </Group>
        </Alert>
      )}
      <div className={classes.panes}>
        <DefinitionPane draft={draft} check={check} inheritance={inheritance} nameError={nameError} />
        <ResultsPane draft={draft} check={check} inheritance={inheritance} history={history} tab={tab} onTab={setTab} />
      </div>
    </Stack>
  );
}
