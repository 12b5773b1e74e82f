import { useState } from 'react';

/**
 * Holds half-finished input for a value, until the value changes some other way. The setter takes the typed text and
 * the value that it stands for.
 */
export function useInputDraft<T>(value: unknown, show: () => T): [T, (typed: T, meant: unknown) => void] {
  const [held, setHeld] = useState<{ typed: T; meant: string | undefined }>();
  const isCurrent = held !== undefined && held.meant === JSON.stringify(value);
  return [isCurrent ? held.typed : show(), (typed, meant) => setHeld({ typed, meant: JSON.stringify(meant) })];
}
