import { parsePosition } from '../board/position-text';
import { parseBoard } from '../formats/ggf-board';
import type { BoardAndRest } from './board-line';

/** The value of GGF's `BO`, with or without that name. */
const GGS = /^(?:BO\s?\[|\[(?=\s?\d{1,2}\s+(?:[XO*-]\s?){4}))/i;

/** Also true for damaged rows. */
export function looksLikeRows(line: string): boolean {
  const bare = line.replace(/\s/g, '');
  return (
    /^[XORG._/[\]]*$/i.test(bare) || (/[./]/.test(bare) && bare.replace(/[XORG._/[\]]/gi, '').length <= bare.length / 4)
  );
}

/** A title such as `[Go]` has a board's letters, but not its dots, slashes or spacing. */
export function opensBrackets(line: string): boolean {
  if (GGS.test(line)) return true;
  if (!line.startsWith('[')) return false;
  const inside = line.slice(0, line.indexOf(']') + 1 || undefined);
  if (/^\[[XO*BW.\s-]{4,}\//i.test(inside)) return true;
  return (
    looksLikeRows(inside) && (/[./]|^\[$|^\[[XORG_]( [XORG_])*\]$/.test(inside) || /^\[[XO_]{2,}\]$/i.test(inside))
  );
}

/** Such as `XO./.OX`. */
export const lacksBrackets = (line: string): boolean =>
  /^[XORG._ ]{2,60}(?:\/[XORG._ ]{2,60})+\]?$/i.test(line) && /[XO]/i.test(line) && line.includes('.');

/** Reads our own `[X O/. .]`, or GGS's `BO[8 ... *]`, whose side is handed on as text. A string says what is wrong. */
export function parseBrackets(text: string): BoardAndRest | string {
  const end = text.indexOf(']') + 1 || text.length;
  const [inside, rest] = [text.slice(0, end), text.slice(end)];
  if (!GGS.test(inside)) {
    const parsed = parsePosition(inside.replace(/[*B]/gi, 'X').replace(/W/gi, 'O').replaceAll('-', '.'));
    return parsed.ok ? { board: parsed.position, rest } : parsed.message;
  }
  if (!inside.endsWith(']')) return 'A board ends with `]`. This one may be cut off.';
  const parsed = parseBoard(inside.slice(inside.indexOf('[') + 1, -1).trim());
  if (typeof parsed === 'string') return parsed;
  return { board: parsed.start, rest: `${parsed.first} ${rest.replace(/[BW]\[(\w+)[^\]]{0,40}\]/gi, ' $1')}` };
}
