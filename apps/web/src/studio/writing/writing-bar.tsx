import type { EditorView } from '@codemirror/view';
import { Button, Group, Text } from '@mantine/core';
import { isRecord } from '@outflank/client';
import { useMemo } from 'react';
import type { Diagnostic } from '../../editor/code-editor';
import { TextWithCode } from '../../forms/text-with-code';
import { rulesOf, type Definition } from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';
import { lineAndCharacter } from '../draft/yaml-text';
import { AddPart } from './add-part';
import { changeBetween, freeRuleKey, ruleNear, selectionOf, withPartInYaml } from './add-to-yaml';
import { helpAt } from './help';
import { HelpLine } from './help-line';
import { NameList } from './name-list';
import { partsFor } from './parts';
import { inQuotes, type Misreading } from './quoting';
import { schemaAt, type Part } from './schema';
import { readSheet, type Sheet } from './sheet';
import { useCursorAbove } from './use-cursor-above';
import type { Caret } from './use-writing';
import classes from './writing.module.css';

interface Props {
  readonly view: EditorView | undefined;
  readonly sheet: Sheet;
  readonly caret: Caret | undefined;
  readonly misread: readonly Misreading[];
  readonly faults: readonly Diagnostic[];
  /** Null while the YAML has an error. */
  readonly definition: Definition | null;
  readonly inheritance: Inheritance;
}

const IDLE = 'Type to see what can go at the cursor, or press Ctrl+Space. This line explains what the cursor is on.';

/** A cursor that was in the range stays on the same character. */
function quoteRange(view: EditorView, from: number, to: number): void {
  const { state } = view;
  const head = state.selection.main.head;
  const anchor = from + inQuotes(state.sliceDoc(from, from <= head && head <= to ? head : to)).length - 1;
  view.dispatch({
    changes: { from, to, insert: inQuotes(state.sliceDoc(from, to)) },
    selection: { anchor },
    scrollIntoView: true,
  });
  view.focus();
}

/** The help and the buttons under the YAML. */
export function WritingBar({ view, sheet, caret, misread, faults, definition, inheritance }: Props) {
  const help = useMemo(() => (caret ? helpAt(caret.sheet, caret.head) : {}), [caret]);
  const bar = useCursorAbove(view);
  const head = caret?.head ?? 0;
  const own = rulesOf(definition ?? {});
  const near = ruleNear(sheet, head);
  const key = near ?? freeRuleKey({ ...inheritance.inherited, ...own });
  const rule = own[key];
  const parts = partsFor(schemaAt(sheet.root, ['rules', key]) ?? {}, isRecord(rule) ? rule : {});
  const trouble = misread.find(({ from, to }) => from <= head && head <= to) ?? misread[0];
  const [problem] = faults
    .filter(({ severity }) => severity === 'error')
    .sort((a, b) => Math.abs(a.from - head) - Math.abs(b.from - head));

  function add(part: Part): void {
    if (!view || !definition) return;
    const { text, path } = withPartInYaml({ text: sheet.text, definition }, inheritance.modules, key, part);
    const changes = changeBetween(view.state.doc.toString(), text);
    view.dispatch({ changes, selection: selectionOf(readSheet(sheet, text), path), scrollIntoView: true });
    view.focus();
  }

  return (
    <div ref={bar} className={classes.bar}>
      {trouble && (
        <Group gap="xs" wrap="nowrap" role="alert">
          <Text size="sm" c="var(--mantine-color-error)" flex={1}>
            {lineAndCharacter(sheet.text, trouble.from)}: <TextWithCode>{trouble.message}</TextWithCode>
          </Text>
          <Button size="compact-sm" onClick={() => view && quoteRange(view, trouble.from, trouble.to)}>
            Quote it
          </Button>
        </Group>
      )}
      {problem && !trouble && (
        <Text size="sm" lineClamp={3} className={classes.problem}>
          {lineAndCharacter(sheet.text, problem.from)}: <TextWithCode>{problem.message}</TextWithCode>
        </Text>
      )}
      <HelpLine help={help} idle={IDLE} />
      {parts.length > 0 && (
        <Group gap="xs">
          <AddPart parts={parts} heading={near ? `To ${near}` : 'In a new rule'} disabled={!definition} onAdd={add} />
          <NameList view={view} fallback={['rules', key]} />
          <Text size="xs" c="dimmed" ml="auto" visibleFrom="md">
            Ctrl+Enter: to the board and back
          </Text>
        </Group>
      )}
    </div>
  );
}
