import type { MouseEvent } from 'react';
import { SINGLE_PRESS } from '../boards/single-press';

/** `SINGLE_PRESS` for controls among which is a link or a submit button, which act even with no handler. */
export const PRESS_ONCE = {
  ...SINGLE_PRESS,
  onClickCapture(event: MouseEvent) {
    SINGLE_PRESS.onClickCapture(event);
    if (event.isPropagationStopped()) event.preventDefault();
  },
};
