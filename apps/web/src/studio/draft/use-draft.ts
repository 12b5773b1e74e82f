import type { Variant } from '@outflank/client';
import { useMemo } from 'react';
import { useStored } from '../../session/stored-value';
import type { Definition } from './definition';
import { drafts, keepDraft, type Draft } from './drafts';
import { editYaml, makeYaml, parseYaml, type Parsed } from './yaml-text';

export interface OpenDraft extends Draft, Parsed {
  readonly path: string;
  readonly isEdited: boolean;
  readonly write: (text: string) => void;
  readonly edit: (definition: Definition) => void;
}

/** The YAML text is what is kept. The forms read it and write to it, so the two cannot fall out of step. */
export function useDraft(path: string, start: Pick<Variant, 'definition' | 'revision' | 'source'>): OpenDraft {
  const untouched = useMemo(
    () => ({ text: start.source ?? makeYaml(start.definition), base: start.revision }),
    [start],
  );
  const kept = useStored(drafts)[path];
  const { text, base } = kept ?? untouched;
  const parsed = useMemo(() => parseYaml(text), [text]);
  const write = (next: string): void => keepDraft(path, next === untouched.text ? null : { text: next, base });
  const edit = (definition: Definition): void => write(editYaml(text, definition));
  return { ...parsed, path, text, base, isEdited: kept !== undefined, write, edit };
}
