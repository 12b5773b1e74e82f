import { autocompletion, completeFromList } from '@codemirror/autocomplete';
import { Group, Input, Stack, UnstyledButton } from '@mantine/core';
import { useMemo, useRef, type ReactNode } from 'react';
import { EditorView } from '@codemirror/view';
import { CodeEditor, type Diagnostic } from '../../editor/code-editor';
import { errorOf, type FieldProps } from '../../forms/schema';
import classes from '../studio.module.css';
import type { Schema } from '../writing/schema';
import { useWriting } from '../writing/use-writing';

export const renderExpression = (ruleKey: string, field: FieldProps): ReactNode =>
  'x-expression' in field.schema ? <ExpressionField {...field} path={['rules', ruleKey, ...field.path]} /> : undefined;

function ExpressionField({ label, schema, path, value, onChange, faults }: FieldProps) {
  const frame = useRef<HTMLDivElement>(null);
  const text = typeof value === 'string' ? value : '';
  const { extension } = useWriting(schema, path);
  const words = (schema as Schema)['x-vocabulary']?.words;
  const names = useMemo(() => words?.flatMap(({ kind, name }) => (kind === 'variable' ? name : [])) ?? [], [words]);
  const completion = useMemo(
    () => [extension, autocompletion({ override: [completeFromList(names)], icons: false })],
    [extension, names],
  );
  const marks = faults.map(({ span, message }): Diagnostic => {
    // What is missing at the end is marked on the last character.
    const from = Math.max(0, Math.min(span?.start ?? 0, text.length - 1));
    return { from, to: span?.end ?? text.length, message, severity: 'error' };
  });

  function insert(name: string): void {
    const view = frame.current && EditorView.findFromDOM(frame.current);
    view?.dispatch(view.state.replaceSelection(name));
    view?.focus();
  }

  return (
    <Stack gap={5} ref={frame}>
      <Input.Label labelElement="div">{label}</Input.Label>
      <CodeEditor
        label={label}
        value={text}
        onChange={onChange}
        extensions={completion}
        faults={marks}
        lineNumbers={false}
      />
      {faults.length > 0 && <Input.Error>{errorOf(faults)}</Input.Error>}
      <Group gap={4} role="group" aria-label="Names to use">
        {names.map((name) => (
          <UnstyledButton key={name} className={classes.name} onClick={() => insert(name)}>
            {name}
          </UnstyledButton>
        ))}
      </Group>
    </Stack>
  );
}
