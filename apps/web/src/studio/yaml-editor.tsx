import { yaml } from '@codemirror/lang-yaml';
import type { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { CodeEditor, type Diagnostic } from '../editor/code-editor';
import type { Finding, Module } from './draft/definition';
import type { Check } from './draft/use-check';
import type { OpenDraft } from './draft/use-draft';
import type { YamlPlace } from './draft/yaml-cursor';
import { placeOf } from './draft/yaml-text';
import { exampleMarks, useExampleMarks } from './examples/use-example-marks';
import { useDefinitionSchema } from './writing/use-definition-schema';
import { useWriting } from './writing/use-writing';

const LANGUAGE = yaml();

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly modules: readonly Module[];
  readonly cursor: YamlPlace | undefined;
}

export function YamlEditor({ draft, check: { problems, warnings, examples }, modules, cursor }: Props) {
  const { text, document, errors, write } = draft;
  const { extension } = useWriting(useDefinitionSchema(modules));
  const extensions = useMemo(() => [LANGUAGE, exampleMarks, extension], [extension]);
  const faults = useMemo(() => {
    const placed = (findings: readonly Finding[], severity: Diagnostic['severity']): Diagnostic[] =>
      findings.map((finding) => ({ ...placeOf(finding, document, text), severity, message: finding.message }));
    return [...errors, ...placed(problems, 'error'), ...placed(warnings, 'warning')];
  }, [text, document, errors, problems, warnings]);
  const [view, setView] = useState<EditorView>();
  useExampleMarks(view, document, examples);
  const offsetOf = useEffectEvent((place: YamlPlace) => placeOf(place, document, text).from);
  useEffect(() => {
    if (!view || !cursor) return;
    view.dispatch({ selection: { anchor: Math.min(offsetOf(cursor), view.state.doc.length) }, scrollIntoView: true });
    view.focus();
  }, [view, cursor]);
  return (
    <CodeEditor
      label="Definition as YAML"
      value={text}
      onChange={write}
      extensions={extensions}
      faults={faults}
      onView={setView}
      minHeight="22rem"
    />
  );
}
