import { useSessionStorage } from '@mantine/hooks';

const PARTS = [
  'definition-tab',
  'results-tab',
  'trial',
  'playtest-fields',
  'playtest',
  'backtest-fields',
  'backtest',
  'painting',
] as const;
type Part = (typeof PARTS)[number];

const keyOf = (path: string, part: Part): string => `outflank.studio${path}#${part}`;

/** State of one editor that outlasts a reload. It is apart from the drafts, so that it cannot use up their room. */
export function useKept<T>(path: string, part: Part, defaultValue: T): [T, (value: T) => void] {
  const [value, setValue] = useSessionStorage({ key: keyOf(path, part), defaultValue, getInitialValueInEffect: false });
  return [value, setValue];
}

/** For a draft that has been published, and so has a new path. */
export function moveKept(from: string, to: string): void {
  try {
    for (const part of PARTS) {
      const value = sessionStorage.getItem(keyOf(from, part));
      sessionStorage.removeItem(keyOf(from, part));
      if (value !== null) sessionStorage.setItem(keyOf(to, part), value);
    }
  } catch {
    // Storage was refused, so the new page starts afresh.
  }
}
