import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useContext, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { OnExpression } from '../draft/expression-cursor';
import { assistance } from './assistance';
import { sheetField, subject } from './editor-sheet';
import type { Path, Schema } from './schema';
import { expressionCursor, type Sheet } from './sheet';

/** An editor's text and selection. */
export interface Caret {
  readonly sheet: Sheet;
  readonly anchor: number;
  readonly head: number;
}

/**
 * Gives an editor its help, and tells the trial board where its cursor is. `fieldPath` is for an editor that holds one
 * expression. The caret is undefined until the editor has had the focus.
 */
export function useWriting(root: Schema, fieldPath?: Path): { extension: Extension; caret: Caret | undefined } {
  const [caret, setCaret] = useState<Caret>();
  const isField = fieldPath !== undefined;
  const extension = useMemo(
    () => [
      subject.of({ root, isField }),
      sheetField,
      assistance,
      EditorView.updateListener.of(({ state, startState, view, selectionSet, focusChanged }) => {
        const [sheet, { anchor, head }] = [state.field(sheetField), state.selection.main];
        const { hasFocus } = view;
        if (selectionSet || (focusChanged && hasFocus) || sheet !== startState.field(sheetField, false))
          setCaret((last) => (last || hasFocus || selectionSet ? { sheet, anchor, head } : undefined));
      }),
    ],
    [root, isField],
  );
  const onExpression = useContext(OnExpression);
  const tell = useEffectEvent(({ sheet, anchor, head }: Caret) => {
    const cursor = expressionCursor(sheet, anchor, head);
    onExpression(cursor && { ...cursor, path: fieldPath ?? cursor.path });
  });
  useEffect(() => {
    if (caret) tell(caret);
  }, [caret]);
  return { extension, caret };
}
