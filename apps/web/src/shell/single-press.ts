import type { DOMAttributes, KeyboardEvent, MouseEvent, PointerEvent } from 'react';

const DOUBLE_TAP_MS = 400;
/** How far a finger may stray between the two taps. */
const DOUBLE_TAP_PX = 16;

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
}

// Kept for the whole page, since a first tap may put some other control under the finger.
let lastTap: Tap | undefined;
let isMouse = true;

function repeatsTap({ timeStamp: at, clientX: x, clientY: y, target }: MouseEvent): boolean {
  const control = (target as Element).closest('button');
  const last = lastTap;
  if (last && at - last.at < DOUBLE_TAP_MS) {
    if ((control && control === last.control) || Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX) return true;
  }
  lastTap = { at, x, y, control };
  return false;
}

/** Within an element that has these handlers, a double click, a double tap or a held Enter counts as one press. */
export const SINGLE_PRESS = {
  onPointerDownCapture({ pointerType }: PointerEvent) {
    isMouse = pointerType === 'mouse';
  },
  onClickCapture(event: MouseEvent) {
    // `detail` is 0 for a key, and counts a mouse's clicks by the user's own settings. Browsers differ on taps.
    if (!(isMouse ? event.detail > 1 : event.detail > 0 && repeatsTap(event))) return;
    event.stopPropagation();
    // A link or a submit button acts even with no handler.
    event.preventDefault();
  },
  onKeyDownCapture(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  },
} satisfies DOMAttributes<HTMLElement>;
