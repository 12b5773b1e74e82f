import stringWidth from 'string-width';

const graphemes = new Intl.Segmenter();

/** The columns that printable text takes in a terminal. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // The library does not know the newer emoji.
  const widths = Array.from(graphemes.segment(text), ({ segment }) =>
    /\p{Emoji_Presentation}/u.test(segment) ? 2 : Math.min(2, stringWidth(segment)),
  );
  return widths.reduce((sum, width) => sum + width, 0);
}

export const padded = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - widthOf(text)));
