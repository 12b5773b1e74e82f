import { yaml } from '@codemirror/lang-yaml';
import { useMemo } from 'react';
import { CodeEditor, type Diagnostic } from '../editor/code-editor';
import type { Finding } from './draft/definition';
import type { Check } from './draft/use-check';
import type { OpenDraft } from './draft/use-draft';
import { placeOf } from './draft/yaml-text';

const LANGUAGE = yaml();

export function YamlEditor({ draft, check: { problems, warnings } }: { draft: OpenDraft; check: Check }) {
  const { text, document, errors, write } = draft;
  const faults = useMemo(() => {
    const placed = (findings: readonly Finding[], severity: Diagnostic['severity']): Diagnostic[] =>
      findings.map((finding) => ({ ...placeOf(finding, document, text), severity, message: finding.message }));
    return [...errors, ...placed(problems, 'error'), ...placed(warnings, 'warning')];
  }, [text, document, errors, problems, warnings]);
  return (
    <CodeEditor
      label="Definition as YAML"
      value={text}
      onChange={write}
      extensions={LANGUAGE}
      faults={faults}
      minHeight="22rem"
    />
  );
}
