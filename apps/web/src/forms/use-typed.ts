import { useState } from 'react';

/**
 * What is being typed for a value, which may be half finished. It stands until the value changes in some other way.
 * The setter takes what was typed, and the value that it stands for.
 */
export function useTyped<T>(value: unknown, show: () => T): [T, (typed: T, meant: unknown) => void] {
  const [held, setHeld] = useState<{ typed: T; meant: string | undefined }>();
  const isCurrent = held !== undefined && held.meant === JSON.stringify(value);
  return [isCurrent ? held.typed : show(), (typed, meant) => setHeld({ typed, meant: JSON.stringify(meant) })];
}
