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
/** It leads on to a `pathToNewDraft`. */
export const pathToExtend = (parent: string): string => `/extend/${parent}`;
/** Each is another, so that a new variant never opens an earlier draft. */
export const pathToNewDraft = (parent: string): string => `/new/${parent}/${Math.random().toString(36).slice(2, 10)}`;
