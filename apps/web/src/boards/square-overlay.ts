import { createContext, type ReactNode } from 'react';

/** Something to draw over a square, and the words for it. */
export type SquareOverlay = (square: string) => { readonly content: ReactNode; readonly about: string } | undefined;

/** What a page draws over the squares of whichever board stands inside it. */
export const OverSquares = createContext<SquareOverlay>(() => undefined);
