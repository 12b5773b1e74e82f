import { StoredValue } from '../../session/stored-value';

export interface Draft {
  readonly text: string;
  /** The revision that it was made from, or 0 for a new variant. */
  readonly base: number;
}

/** Unpublished work, by the path of its editor. */
export const drafts = new StoredValue<Readonly<Record<string, Draft>>>('drafts', {});

export function keepDraft(path: string, draft: Draft | null): void {
  const others = Object.entries(drafts.get()).filter(([each]) => each !== path);
  drafts.set(Object.fromEntries(draft ? [...others, [path, draft]] : others));
}

export const pathToEdit = (name: string): string => `/variants/${name}`;
export const pathToExtend = (parent: string): string => `/new/${parent}`;
