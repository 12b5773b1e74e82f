import { useRef, type KeyboardEvent, type RefObject } from 'react';
import { flushSync } from 'react-dom';

const OPEN_TAB = '[role=tab][aria-selected=true]';

/** Ctrl+Enter takes the focus from the definition to the trial board, and from the results back to where it was. */
export function usePaneSwitch(results: RefObject<HTMLElement | null>, showBoard: () => void) {
  const left = useRef<HTMLElement>(null);
  return (event: KeyboardEvent<HTMLElement>): void => {
    const { currentTarget: panes, key, ctrlKey, metaKey } = event;
    const [target, pane] = [event.target as HTMLElement, results.current];
    // React also passes on the keys of a dialog or a menu, which is outside both panes.
    if (key !== 'Enter' || !(ctrlKey || metaKey) || !pane || !panes.contains(target)) return;
    event.preventDefault();
    event.stopPropagation();
    const find = (within: HTMLElement, selector: string): HTMLElement | null =>
      within.querySelector(selector) ?? within.querySelector(OPEN_TAB);
    if (pane.contains(target)) {
      (left.current?.isConnected ? left.current : find(panes, '.cm-content'))?.focus();
      return;
    }
    left.current = target;
    flushSync(showBoard);
    find(pane, '[role=grid] [tabindex="0"]')?.focus();
  };
}
