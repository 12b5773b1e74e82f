import type { EditorView } from '@codemirror/view';
import { Group, Input, Stack, UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { CodeEditor, type Diagnostic } from '../../editor/code-editor';
import { errorOf, type FieldProps } from '../../forms/schema';
import classes from '../studio.module.css';
import { helpAt } from '../writing/help';
import { HelpLine } from '../writing/help-line';
import { insertName, NameList } from '../writing/name-list';
import type { Schema } from '../writing/schema';
import { readSheet } from '../writing/sheet';
import { useWriting } from '../writing/use-writing';

export const renderExpression = (ruleKey: string, field: FieldProps): ReactNode =>
  'x-expression' in field.schema ? <ExpressionField {...field} path={['rules', ruleKey, ...field.path]} /> : undefined;

function ExpressionField({ label, schema, path, value, onChange, faults }: FieldProps) {
  const [view, setView] = useState<EditorView>();
  const text = typeof value === 'string' ? value : '';
  const { extension, caret } = useWriting(schema, path);
  const variables = (schema as Schema)['x-vocabulary']?.words.filter(({ kind }) => kind === 'variable') ?? [];
  const marks = faults.map(({ span, message }): Diagnostic => {
    // What is missing at the end is marked on the last character.
    const from = Math.max(0, Math.min(span?.start ?? 0, text.length - 1));
    return { from, to: span?.end ?? text.length, message, severity: 'error' };
  });

  return (
    <Stack gap={5}>
      <Input.Label labelElement="div">{label}</Input.Label>
      <CodeEditor
        label={label}
        value={text}
        onChange={onChange}
        extensions={extension}
        faults={marks}
        lineNumbers={false}
        onView={setView}
      />
      {faults.length > 0 && <Input.Error>{errorOf(faults)}</Input.Error>}
      <Group gap={4} role="group" aria-label="Names to use">
        <NameList view={view} />
        {variables.map(({ name, summary }) => (
          <UnstyledButton
            key={name}
            className={classes.name}
            title={summary?.replaceAll('`', '')}
            onClick={() => view && insertName(view, { label: name, before: name, rank: 0 })}
          >
            {name}
          </UnstyledButton>
        ))}
      </Group>
      <HelpLine help={helpAt(caret?.sheet ?? readSheet({ root: schema, isField: true }, ''), caret?.head ?? 0)} />
    </Stack>
  );
}
