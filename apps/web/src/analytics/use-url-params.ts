import { useSearchParams } from 'wouter';

/** Keeps a tab's parameters in the URL, so that it can be shared and reloaded. An empty value is left out. */
export function useUrlParams(): [URLSearchParams, (changes: Record<string, string | null>) => void] {
  const [params, setParams] = useSearchParams();
  const change = (changes: Record<string, string | null>): void => {
    const entries = Object.entries({ ...Object.fromEntries(params), ...changes });
    setParams(
      entries.flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : [])),
      { replace: true },
    );
  };
  return [params, change];
}

export const listIn = (text: string | null): string[] => text?.split(',').filter(Boolean) ?? [];
