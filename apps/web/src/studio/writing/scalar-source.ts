import type { Written } from './yaml-outline';

/** A scalar's value, and where each of its characters is written. */
export interface Source {
  readonly text: string;
  /** One for each character, and one more for the end. */
  readonly offsets: readonly number[];
}

const PIECES = {
  bare: /[^]/g,
  plain: /\s*\n\s*|[^]/g,
  block: /\s*\n\s*|[^]/g,
  single: /\s*\n\s*|''|[^]/g,
  double: /\s*\n\s*|\\["\\nt]|[^]/g,
};

/** A line break and its indentation become one space, which is all that they mean in an expression. */
export function sourceOf(text: string, { from, to, style }: Written): Source {
  const pieces = [...text.slice(from, to).matchAll(PIECES[style])];
  const characters = pieces.map(([piece]) => (/\n|^\\[nt]/.test(piece) ? ' ' : piece.slice(-1)));
  return { text: characters.join(''), offsets: [...pieces.map(({ index }) => from + index), to] };
}

/** The index in a source of an offset in the whole text. One outside it gives the nearer end. */
export function indexIn({ text, offsets }: Source, offset: number): number {
  const index = offsets.findIndex((each) => each >= offset);
  return index < 0 ? text.length : index;
}
