import { closeCompletion, completionStatus } from '@codemirror/autocomplete';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { linter, lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import CodeMirror from '@uiw/react-codemirror';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';

export type { Diagnostic };

export interface CodeEditorProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** A language, and any keys. Keep it the same from one render to the next. */
  readonly extensions?: Extension;
  /** Underlined in place, by offsets into `value`. */
  readonly faults?: readonly Diagnostic[];
  readonly lineNumbers?: boolean;
  readonly minHeight?: string;
  readonly onView?: (view: EditorView) => void;
}

const NO_FAULTS: readonly Diagnostic[] = [];

const PLAIN_SETUP = {
  foldGutter: false,
  drawSelection: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  syntaxHighlighting: false,
};

// CodeMirror closes an open completion list on blur, but a pending one would still open afterwards and stay open.
const dropPendingCompletion = EditorView.domEventHandlers({
  blur(_event, view) {
    if (completionStatus(view.state) === 'pending') closeCompletion(view);
  },
});

const theme = [
  EditorView.lineWrapping,
  // Without this, the underlines would go each time that the editor is configured again.
  linter(null),
  EditorView.theme({
    '&': {
      border: '1px solid var(--mantine-color-default-border)',
      borderRadius: '8px',
      overflow: 'hidden',
      fontSize: '13.5px',
    },
    '&.cm-focused': { outline: 'none', borderColor: 'var(--mantine-primary-color-filled)' },
    '.cm-scroller': { flexGrow: 1, fontFamily: 'var(--mantine-font-family-monospace)' },
    '.cm-content': { caretColor: 'currentColor', paddingBlock: '8px' },
    // Chromium copies the colour of replaced text onto the line, where it would outlast a change of theme.
    '.cm-line': { color: 'inherit !important' },
    '.cm-gutters': { background: 'var(--page)', color: 'var(--mantine-color-dimmed)', border: 'none' },
    '.cm-selectionMatch': { background: 'var(--mantine-primary-color-light)' },
    '.cm-tooltip': { background: 'var(--surface)', border: '1px solid var(--mantine-color-default-border)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.propertyName], color: 'light-dark(#1c5fb8, #82b8ff)' },
      { tag: tags.string, color: 'light-dark(#186648, #7bc9a5)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'light-dark(#a3480a, #f5b26b)' },
      { tag: tags.comment, color: 'var(--mantine-color-dimmed)', fontStyle: 'italic' },
    ]),
  ),
];

export function CodeEditor(props: CodeEditorProps) {
  const { label, value, onChange, extensions, faults = NO_FAULTS, lineNumbers = true, minHeight } = props;
  const [view, setView] = useState<EditorView>();
  const all = useMemo(
    () => [
      theme,
      dropPendingCompletion,
      extensions ?? [],
      lineNumbers ? lintGutter() : [],
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ],
    [extensions, label, lineNumbers],
  );
  const underline = useEffectEvent(() => {
    const end = view?.state.doc.length ?? 0;
    const placed = faults.map((fault) => ({ ...fault, from: Math.min(fault.from, end), to: Math.min(fault.to, end) }));
    view?.dispatch(setDiagnostics(view.state, placed));
  });
  // Not on every render, since a dispatch undoes a selection that the browser has made and not yet reported.
  const shown = JSON.stringify(faults);
  useEffect(() => underline(), [view, value, shown]);
  const setup = useMemo(() => ({ ...PLAIN_SETUP, lineNumbers }), [lineNumbers]);
  return (
    <CodeMirror
      value={value}
      onChange={onChange}
      extensions={all}
      theme="none"
      minHeight={minHeight}
      // Tab must lead on to the next control.
      indentWithTab={false}
      basicSetup={setup}
      onCreateEditor={(created) => {
        setView(created);
        props.onView?.(created);
      }}
    />
  );
}
