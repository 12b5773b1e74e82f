import { distance } from 'fastest-levenshtein';

/** Something wrong with a definition or with a game's own rules, and where. */
export interface Problem {
  readonly code: string;
  /** Keys and indexes joined by dots, such as `rules.holes.squares.2`. */
  readonly path: string;
  readonly message: string;
  /** For a problem found in play: preview these moves with this seed to reproduce it. */
  readonly moves?: readonly string[];
  readonly seed?: number;
  /** Within an expression: the characters at fault, from 0. */
  readonly span?: { readonly start: number; readonly end: number };
}

export type Checked<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: Problem[] };

export const pathOf = (...steps: readonly PropertyKey[]): string => steps.map(String).join('.');

const MAX_QUOTE_LENGTH = 60;

/** A user's value, short enough for a message. */
export function quote(value: unknown): string {
  const text = typeof value === 'string' ? value : ((JSON.stringify(value) as string | undefined) ?? 'nothing');
  const letters = Array.from(text.slice(0, 2 * MAX_QUOTE_LENGTH + 1));
  return `\`${letters.length > MAX_QUOTE_LENGTH ? `${letters.slice(0, MAX_QUOTE_LENGTH).join('')}…` : text}\``;
}

export const quoteAll = (values: readonly unknown[]): string => values.map(quote).join(', ');

/** The known word that an unknown one was most likely meant to be. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const wanted = word.slice(0, MAX_QUOTE_LENGTH).toLowerCase();
  return known
    .map((candidate) => ({ candidate, edits: editsBetween(wanted, candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= Math.max(2, wanted.length / 3))
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}

/** Ends a sentence about an unknown word: with the nearest known one, or else with the choices. */
export function suggest(word: string, known: readonly string[]): string {
  const meant = nearest(word, known);
  if (meant !== undefined) return `; did you mean ${quote(meant)}?`;
  return known.length === 0 ? '; there are none.' : `; the choices are ${quoteAll(known)}.`;
}

/** Swapped letters and a shortened word are more likely mistakes than their edit distance suggests. */
function editsBetween(word: string, candidate: string): number {
  const sorted = (text: string): string => Array.from(text).sort().join('');
  const edits = distance(word, candidate);
  const likely = sorted(word) === sorted(candidate) || (word.length >= 3 && candidate.includes(word.replace(/s$/, '')));
  return likely ? Math.min(edits, 1.5) : edits;
}
