import { PostgreSQL, sql } from '@codemirror/lang-sql';
import { Alert, Button, Grid, Group, Select, Stack } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import { CodeEditor, type Diagnostic } from '../../editor/code-editor';
import { useStaff } from '../../session/staff';
import { QueryView, messageOf } from '../../shell/states';
import { useUrlParams } from '../use-url-params';
import { Rows } from './rows';
import { Views } from './views';

const FIRST = 'SELECT year, count(*) AS games\nFROM games WHERE counted\nGROUP BY year ORDER BY year';
/** The server refuses a much longer address, so such a query could not be reloaded. */
const MAX_ADDRESS = 8000;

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
  const [text, setText] = useState(params.get('q') ?? FIRST);
  const stop = useRef<AbortController>(null);
  const schema = useQuery({ queryKey: ['sql-schema'], queryFn: () => client.analytics.schema(), staleTime: Infinity });
  const running = useMutation({
    mutationFn: (asked: string) => client.with({ signal: stop.current?.signal }).analytics.sql(asked),
  });
  const { error, variables } = running;
  const faults = useMemo(() => faultsOf(error, variables ?? ''), [error, variables]);
  const language = useMemo(() => {
    const views = schema.data?.views.map(({ name, columns }) => [name, columns.map((each) => each.name)] as const);
    return sql({ dialect: PostgreSQL, schema: Object.fromEntries(views ?? []) });
  }, [schema.data]);

  function cancel(): void {
    running.reset();
    stop.current?.abort();
  }

  function run(asked: string): void {
    cancel();
    stop.current = new AbortController();
    setText(asked);
    change({ q: encodeURIComponent(asked).length < MAX_ADDRESS ? asked : null });
    running.mutate(asked);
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
              onChange={setText}
              extensions={language}
              faults={faults}
              minHeight="9rem"
            />
          </div>
          <Group gap="xs">
            <Button
              title="Ctrl-Enter"
              loading={running.isPending}
              disabled={text.trim() === ''}
              onClick={() => run(text)}
            >
              Run
            </Button>
            {running.isPending && (
              <Button variant="default" onClick={cancel}>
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
          {error && (
            <Alert color="red">
              {messageOf(error)}{' '}
              {error instanceof OutflankError && typeof error.problem.hint === 'string' && error.problem.hint}
            </Alert>
          )}
          {running.data && <Rows answer={running.data} />}
        </Stack>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 3 }}>
        <QueryView query={schema}>{({ views }) => <Views views={views} />}</QueryView>
      </Grid.Col>
    </Grid>
  );
}
