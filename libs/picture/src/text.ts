import { element, type Attributes, type Xml } from './xml';

// The reader's own font is used, so widths are estimates, in ems, that err on the wide side.
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^\p{Cf}/u, 0],
  [/^[ ijlI.,:;'!|·]/, 0.33],
  [/^[frt()-]/, 0.44],
  [/^[mwMW@%]/, 1],
  [/^\p{Lu}/u, 0.76],
  [/^\p{Extended_Pictographic}/u, 1.3],
  [/^[ -\u06ff–]/, 0.62],
];

let segmenter: Intl.Segmenter | undefined;

const lettersOf = (text: string): string[] =>
  Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);

const emsOf = (letter: string): number => WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? 1.05;

export const widthOf = (text: string, size: number): number =>
  size * lettersOf(text).reduce((sum, letter) => sum + emsOf(letter), 0);

/** Lines of at most `width`, broken between words where that is possible. */
export function wrapped(text: string, size: number, width: number): string[] {
  const parts = text.split(/(?<= )/).flatMap((word) => (widthOf(word, size) > width ? lettersOf(word) : word));
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const part of parts) {
    const wide = widthOf(part, size);
    if (line && used + wide > width) {
      lines.push(line);
      [line, used] = ['', 0];
    }
    line += part;
    used += wide;
  }
  return [...lines, line].map((each) => each.trim()).filter(Boolean);
}

/** With an ellipsis, if it is wider than `width`. */
export function shortened(text: string, size: number, width: number): string {
  if (widthOf(text, size) <= width) return text;
  let left = width / size - 1;
  return `${lettersOf(text)
    .filter((letter, index) => (left -= emsOf(letter)) >= 0 || index === 0)
    .join('')}…`;
}

/** Text whose middle is at the height `y`. Many programs that read SVG ignore `dominant-baseline`. */
export const textAt = (x: number, y: number, size: number, text: string, more: Attributes = {}): Xml =>
  element('text', { x, y: y + 0.35 * size, 'font-size': size, ...more }, text);

/** Bold text about the origin. */
export const centred = (text: string, size: number, fill: string): Xml =>
  textAt(0, 0, size, text, { fill, 'font-weight': 700, 'text-anchor': 'middle', stroke: 'none' });
