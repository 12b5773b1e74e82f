import { columnOf, lineEnd, lineStart, splice, startsLine, type Entry } from './entries';

// Edits to a map or a list that is written between brackets.

/** The offset of the comma after an entry, if it has one. */
function commaAfter(text: string, { end }: Entry): number | undefined {
  const gap = /^(?:\s|#.*\n)*,/.exec(text.slice(end))?.[0];
  return gap === undefined ? undefined : end + gap.length - 1;
}

/** Whether nothing but its comma and a comment shares its lines. */
const standsAlone = (text: string, { start, end }: Entry): boolean =>
  startsLine(text, start) && /^\s*,?\s*(#.*)?$/.test(text.slice(end, lineEnd(text, end)));

/** Puts items before the entry at `index`, or after the last. */
export function insertItems(text: string, entries: readonly Entry[], index: number, items: readonly string[]): string {
  const [previous, next] = [entries[index - 1], entries[index]];
  const neighbour = previous ?? next;
  if (!neighbour) return text;
  const gap = standsAlone(text, neighbour) ? `\n${' '.repeat(columnOf(text, neighbour.start))}` : ' ';
  const added = items.join(`,${gap}`);
  if (!previous) return splice(text, neighbour.start, neighbour.start, `${added},${gap}`);
  if (gap === ' ') return splice(text, previous.end, previous.end, `, ${added}`);
  const at = lineEnd(text, previous.end);
  if ((commaAfter(text, previous) ?? Infinity) < at) return splice(text, at, at, `${gap}${added},`);
  return splice(splice(text, at, at, gap + added), previous.end, previous.end, ',');
}

/** `previous` is the entry before it, if there is one. */
export function removeItem(text: string, entry: Entry, previous: Entry | undefined): string {
  const comma = commaAfter(text, entry);
  const commaBefore = comma === undefined && previous ? commaAfter(text, previous) : undefined;
  const end = comma === undefined ? entry.end : comma + 1;
  const spacesAfter = /^ *(?=[^\s#])/.exec(text.slice(end))?.[0];
  const spacesBefore = text.slice(lineStart(text, entry.start), entry.start).replace(/^.*[^ ]/, '');
  const [from, to] = standsAlone(text, entry)
    ? [lineStart(text, entry.start), lineEnd(text, end) + 1]
    : comma !== undefined && spacesAfter !== undefined
      ? [entry.start, end + spacesAfter.length]
      : [entry.start - (startsLine(text, entry.start) ? 0 : spacesBefore.length), end];
  const rest = splice(text, from, to);
  return commaBefore === undefined ? rest : splice(rest, commaBefore, commaBefore + 1);
}
