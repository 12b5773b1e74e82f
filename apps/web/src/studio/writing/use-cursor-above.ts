import { EditorView } from '@codemirror/view';
import { useEffect, useRef, type RefObject } from 'react';

/** For a bar that lies over the foot of an editor: if it grows over the cursor, the page scrolls that clear. */
export function useCursorAbove(view: EditorView | undefined): RefObject<HTMLDivElement | null> {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = bar.current;
    if (!view || !element) return;
    const observer = new ResizeObserver(() => {
      const { head } = view.state.selection.main;
      const [cursor, { top, bottom }] = [view.coordsAtPos(head), element.getBoundingClientRect()];
      if (view.hasFocus && cursor && cursor.bottom > top && cursor.top < bottom)
        view.dispatch({ effects: EditorView.scrollIntoView(head) });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [view]);
  return bar;
}
