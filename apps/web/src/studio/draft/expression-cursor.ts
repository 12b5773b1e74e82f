import { createContext } from 'react';

/** The expression in which the cursor is. */
export interface ExpressionCursor {
  /** From the top of the definition, such as `['rules', 'rule:wall', 'actions', 'wall', 'on']`. */
  readonly path: readonly (string | number)[];
  /** As it is now written, even if it has a fault. */
  readonly source: string;
  /** The selection, by offsets into `source`. */
  readonly span: { readonly start: number; readonly end: number };
}

/** Tells the trial board where the cursor is. Null is outside any expression; losing the focus changes nothing. */
export const OnExpression = createContext<(cursor: ExpressionCursor | null) => void>(() => undefined);
