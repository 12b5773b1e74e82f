import { yaml } from '@codemirror/lang-yaml';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { CodeEditor, type Diagnostic } from '../editor/code-editor';
import { hangingIndent } from '../editor/hanging-indent';
import type { Finding } from './draft/definition';
import type { Check } from './draft/use-check';
import type { OpenDraft } from './draft/use-draft';
import type { Inheritance } from './draft/use-inheritance';
import type { YamlPlace } from './draft/yaml-cursor';
import { placeOf } from './draft/yaml-text';
import { exampleMarks, useExampleMarks } from './examples/use-example-marks';
import { selectionOf } from './writing/add-to-yaml';
import { narrowOutsideChanges } from './writing/outside-changes';
import { misreadings } from './writing/quoting';
import { readSheet } from './writing/sheet';
import { useDefinitionSchema } from './writing/use-definition-schema';
import { useWriting } from './writing/use-writing';
import { WritingBar } from './writing/writing-bar';

/** Keeps the cursor clear of the bar, which stays at the bottom of the window. */
const BAR_MARGIN = EditorView.scrollMargins.of(({ dom }) => ({
  bottom: dom.parentElement?.nextElementSibling?.clientHeight ?? 0,
}));
const LANGUAGE = yaml();

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly inheritance: Inheritance;
  readonly cursor: YamlPlace | undefined;
}

export function YamlEditor({ draft, check: { problems, warnings, examples }, inheritance, cursor }: Props) {
  const { text, document, definition, errors, write } = draft;
  const root = useDefinitionSchema(inheritance.modules);
  const { extension, caret } = useWriting(root);
  const extensions = useMemo(
    () => [LANGUAGE, hangingIndent, BAR_MARGIN, exampleMarks, narrowOutsideChanges, extension],
    [extension],
  );
  const sheet = useMemo(() => readSheet({ root }, text), [root, text]);
  const misread = useMemo(() => misreadings(sheet), [sheet]);
  const faults = useMemo(() => {
    const placed = (findings: readonly Finding[], severity: Diagnostic['severity']): Diagnostic[] =>
      findings.map((finding) => ({ ...placeOf(finding, document, text), severity, message: finding.message }));
    // The other faults are about what YAML made of it, and would only mislead.
    if (misread.length > 0) return misread.map((each): Diagnostic => ({ ...each, severity: 'error' }));
    return [...errors, ...placed(problems, 'error'), ...placed(warnings, 'warning')];
  }, [text, document, errors, problems, warnings, misread]);
  const [view, setView] = useState<EditorView>();
  useExampleMarks(view, document, examples);
  const selectionAt = useEffectEvent(
    (place: YamlPlace, end: number) =>
      (place.select && selectionOf(sheet, place.path)) ?? {
        anchor: Math.min(placeOf(place, document, text).from, end),
      },
  );
  useEffect(() => {
    if (!view || !cursor) return;
    view.dispatch({ selection: selectionAt(cursor, view.state.doc.length), scrollIntoView: true });
    view.focus();
  }, [view, cursor]);
  return (
    <div>
      <CodeEditor
        label="Definition as YAML"
        value={text}
        onChange={write}
        extensions={extensions}
        faults={faults}
        onView={setView}
        minHeight="22rem"
      />
      <WritingBar {...{ view, sheet, caret, misread, faults, definition, inheritance }} />
    </div>
  );
}
