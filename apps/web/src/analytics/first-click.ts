import type { MouseEvent } from 'react';

/** Ignores the second click of a double click, which can come after quick work has already ended. */
export const onFirstClick =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };
