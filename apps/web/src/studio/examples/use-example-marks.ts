import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { useEffect } from 'react';
import { isNode, type Document } from 'yaml';
import type { Example } from './examples';
import classes from './examples.module.css';

const setMarks = StateEffect.define<DecorationSet>();

/** For the YAML editor's extensions. */
export const exampleMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tints the lines of each example by how it went. */
export function useExampleMarks(view: EditorView | undefined, document: Document, examples: readonly Example[]): void {
  useEffect(() => {
    if (!view) return;
    const { doc } = view.state;
    const lineAt = (offset: number): number => doc.lineAt(Math.min(offset, doc.length)).number;
    const byLine = new Map<number, Example['status']>();
    for (const { rule, index, status } of examples) {
      const node = document.getIn(['rules', rule, 'examples', index], true);
      const [from, to] = (isNode(node) && node.range) || [];
      if (from === undefined || to === undefined) continue;
      // Where several share a line, one that fails decides.
      for (let line = lineAt(from); line <= lineAt(to - 1); line++)
        if (byLine.get(line) !== 'fails') byLine.set(line, status);
    }
    const marks = [...byLine].map(([line, status]) =>
      Decoration.line({ class: classes.mark ?? '', attributes: { 'data-status': status } }).range(doc.line(line).from),
    );
    view.dispatch({ effects: setMarks.of(Decoration.set(marks, true)) });
  }, [view, document, examples]);
}
