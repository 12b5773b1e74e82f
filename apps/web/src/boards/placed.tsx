import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** Draws a part of a board in the element that the page gives for it, or else where it stands. */
export const Placed = ({ into, children }: { into: HTMLElement | null | undefined; children: ReactNode }) =>
  into ? createPortal(children, into) : children;
