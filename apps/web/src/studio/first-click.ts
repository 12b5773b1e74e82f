import type { MouseEvent } from 'react';

/** For `onClickCapture`. A double click's second half would land on whatever its first half put under the pointer. */
export function onlyFirstClick(event: MouseEvent): void {
  if (event.detail <= 1) return;
  event.preventDefault();
  event.stopPropagation();
}
