import type { Schemas } from '@outflank/client';
import { Stack } from '@mantine/core';
import { useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { DefinitionPane } from './definition-pane';
import { OnExpression, type ExpressionCursor } from './draft/expression-cursor';
import { outdatedBy } from './draft/outdated';
import { useCheck } from './draft/use-check';
import { useDraft } from './draft/use-draft';
import { useInheritance } from './draft/use-inheritance';
import { useKept } from './draft/use-kept';
import { ShowInYaml, type YamlPlace } from './draft/yaml-cursor';
import { EditorHeader } from './editor-header';
import { Notices } from './notices';
import { obstacleOf } from './publishing/obstacle';
import { usePublishing } from './publishing/use-publishing';
import { ResultsPane } from './results/results-pane';
import classes from './studio.module.css';
import { usePaneSwitch } from './use-pane-switch';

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
  const published = draft.isEdited ? undefined : latest;
  const inheritance = useInheritance(draft.definition ?? check.playable?.definition ?? start.definition, published);
  const publishing = usePublishing(draft, check, latest);
  const [tab, setTab] = useKept<string | null>(path, 'results-tab', 'try');
  const [view, setView] = useKept<string | null>(path, 'definition-tab', draft.definition ? 'rules' : 'yaml');
  const [cursor, setCursor] = useState<YamlPlace>();
  const [expression, setExpression] = useState<ExpressionCursor | null>(null);
  function showView(next: string | null, place?: YamlPlace): void {
    setView(next);
    if (next !== view) setExpression(null);
    // A new object, so that asking for the same place again moves the cursor back.
    setCursor(place && { ...place });
  }
  const outdated = latest && outdatedBy(latest, draft, check);
  const results = useRef<HTMLDivElement>(null);
  const switchPane = usePaneSwitch(results, () => setTab('try'));
  function compare(): void {
    flushSync(() => setTab('revisions'));
    results.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Stack gap="sm" className={classes.studio}>
      <EditorHeader
        draft={draft}
        latest={latest}
        publishing={publishing}
        obstacle={obstacleOf(draft, check, publishing)}
      />
      <Notices draft={draft} latest={latest} publishing={publishing} outdated={outdated} onCompare={compare} />
      <ShowInYaml value={(place) => showView('yaml', place)}>
        <div className={classes.panes} onKeyDownCapture={switchPane}>
          <OnExpression value={setExpression}>
            <DefinitionPane
              draft={draft}
              check={check}
              inheritance={inheritance}
              nameError={publishing.nameError}
              tab={view}
              onTab={showView}
              cursor={cursor}
            />
          </OnExpression>
          <ResultsPane
            ref={results}
            draft={draft}
            check={check}
            inheritance={inheritance}
            history={history}
            published={published}
            isOutdated={outdated !== undefined}
            expression={expression}
            tab={tab}
            onTab={setTab}
          />
        </div>
      </ShowInYaml>
    </Stack>
  );
}
