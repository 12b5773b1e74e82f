import { PostgreSQL, sql } from '@codemirror/lang-sql';
import { Alert, Button, Grid, Group, Select, Stack } from '@mantine/core';
import { OutflankError, type Schemas } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { CodeEditor, type Diagnostic } from '../../editor/code-editor';
import { useStaff } from '../../session/staff';
import { SINGLE_PRESS } from '../../shell/single-press';
import { QueryView, messageOf } from '../../shell/states';
import { useUrlParams } from '../use-url-params';
import { downloading, DownloadStatus } from './download';
import { draft } from './draft';
import { Rows } from './rows';
import { Task, useTask } from './task';
import { Views } from './views';

const FIRST = 'SELECT year, count(*) AS games\nFROM games WHERE counted\nGROUP BY year ORDER BY year';
/** The server refuses a much longer address, so such a query could not be reloaded. */
const MAX_ADDRESS = 8000;

const asking = new Task<string, Schemas['SqlAnswerDto']>();

function firstText(linked: string | null): string {
  const kept = draft.get();
  return kept && (linked === null || linked === kept.linked) ? kept.text : (linked ?? FIRST);
}

function faultsOf(error: unknown, text: string): Diagnostic[] {
  if (!(error instanceof OutflankError) || typeof error.problem.position !== 'number') return [];
  // Postgres counts code points, from 1.
  const from = Array.from(text)
    .slice(0, error.problem.position - 1)
    .join('').length;
  return [
    { from, to: from + (/^\w+/.exec(text.slice(from))?.[0].length ?? 1), severity: 'error', message: error.detail },
  ];
}

export function Console() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [text, setText] = useState(() => firstText(params.get('q')));
  const schema = useQuery({ queryKey: ['sql-schema'], queryFn: () => client.analytics.schema(), staleTime: Infinity });
  const asked = useTask(asking);
  const isRunning = asked.status === 'running';
  const isAsked = asked.input?.trim() === text.trim();
  const error = asked.status === 'failed' ? asked.error : null;
  const faulty = asked.input === text ? text : null;
  const faults = useMemo(() => (faulty === null ? [] : faultsOf(error, faulty)), [error, faulty]);
  const language = useMemo(() => {
    const views = schema.data?.views.map(({ name, columns }) => [name, columns.map((each) => each.name)] as const);
    return sql({ dialect: PostgreSQL, schema: Object.fromEntries(views ?? []) });
  }, [schema.data]);

  function edit(typed: string, linked: string | null): void {
    setText(typed);
    draft.set({ text: typed, linked });
  }

  function run(query: string): void {
    if (query.trim() === '' || (isRunning && asked.input === query)) return;
    const linked = encodeURIComponent(query).length < MAX_ADDRESS ? query : null;
    edit(query, linked);
    change({ q: linked });
    if (downloading.get().status !== 'running') downloading.reset();
    asking.start(query, (signal) => client.with({ signal }).analytics.sql(query));
  }

  return (
    <Grid>
      <Grid.Col span={{ base: 12, md: 9 }}>
        <Stack gap="sm">
          <div
            onKeyDownCapture={(event) => {
              if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
              event.preventDefault();
              event.stopPropagation();
              run(text);
            }}
          >
            <CodeEditor
              label="Query"
              value={text}
              onChange={(typed) => edit(typed, params.get('q'))}
              extensions={language}
              faults={faults}
              minHeight="9rem"
            />
          </div>
          <Group gap="xs">
            <Button
              title="Ctrl-Enter"
              loading={isRunning}
              disabled={text.trim() === ''}
              {...SINGLE_PRESS}
              onClick={() => run(text)}
            >
              Run
            </Button>
            {isRunning && (
              <Button variant="default" onClick={asking.reset}>
                Cancel
              </Button>
            )}
            <Select
              aria-label="Examples"
              placeholder="Run an example"
              flex={1}
              value={null}
              data={schema.data?.examples.map((each) => ({ value: each.sql, label: each.title })) ?? []}
              onChange={(chosen) => chosen && run(chosen)}
            />
          </Group>
          {error !== null && (
            <Alert color="red">
              {messageOf(error)}{' '}
              {error instanceof OutflankError && typeof error.problem.hint === 'string' && error.problem.hint}
            </Alert>
          )}
          {asked.status === 'done' ? (
            <Rows sql={asked.input} answer={asked.value} isOutdated={!isAsked} />
          ) : (
            <DownloadStatus />
          )}
        </Stack>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 3 }}>
        <QueryView query={schema}>{({ views }) => <Views views={views} />}</QueryView>
      </Grid.Col>
    </Grid>
  );
}
