import { StoredValue } from '../../session/stored-value';

interface Draft {
  readonly text: string;
  /** The query in the page's address while it was typed. A link with another one wins over the draft. */
  readonly linked: string | null;
}

export const draft = new StoredValue<Draft | null>('sql', null);

/** Drops the console's text from wherever this browser keeps it. */
export function forgetSql(): void {
  draft.set(null);
  if (location.pathname === '/analytics/sql') history.replaceState(null, '', location.pathname);
  try {
    sessionStorage.removeItem('outflank.analytics-tabs');
  } catch {
    // Storage is refused, so nothing was kept.
  }
}
