import { useSearchParams } from 'wouter';

/** A tab's question lives in the address, so that it can be shared and reloaded. An empty value is left out. */
export function useQuestion(): [URLSearchParams, (changes: Record<string, string | null>) => void] {
  const [question, setQuestion] = useSearchParams();
  const change = (changes: Record<string, string | null>): void => {
    const entries = Object.entries({ ...Object.fromEntries(question), ...changes });
    setQuestion(
      entries.flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : [])),
      { replace: true },
    );
  };
  return [question, change];
}

export const listIn = (text: string | null): string[] => text?.split(',').filter(Boolean) ?? [];
