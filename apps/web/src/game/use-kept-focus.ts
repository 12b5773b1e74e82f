import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useRef, type RefObject } from 'react';

/** Gives the focus to the board when the control that had it vanishes, as Pass does once it is pressed. */
export function useKeptFocus(board: RefObject<HTMLElement | null>): void {
  const focused = useRef<Element>(null);
  const byKeyboard = useRef(false);
  useWindowEvent('focusin', ({ target }) => (focused.current = target as Element));
  useWindowEvent('keydown', () => (byKeyboard.current = true));
  useWindowEvent('pointerdown', () => (byKeyboard.current = false));

  useEffect(() => {
    const observer = new MutationObserver(() => {
      if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
      // After a click no square takes it, so that the arrows still step through the game.
      const inner = (selector: string) => byKeyboard.current && board.current?.querySelector<HTMLElement>(selector);
      (inner('[data-square][tabindex="0"]') || inner('button') || board.current)?.focus({ preventScroll: true });
    });
    // The body, because dialogs and menus are drawn outside the page's own elements.
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [board]);
}
