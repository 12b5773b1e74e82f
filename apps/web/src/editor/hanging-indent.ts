import { Decoration, EditorView } from '@codemirror/view';

/** Deeper lines would leave no room on a phone. */
const MOST = 12;

/** Indents the rest of a line that wraps, so that it is not read as a key further out. */
export const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const width = Math.min(MOST, text.search(/[^ -]|$/) + 2);
      return Decoration.line({
        attributes: { style: `padding-left: calc(${width}ch + 6px); text-indent: -${width}ch` },
      }).range(from);
    }),
  ),
);
