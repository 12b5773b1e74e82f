import { linesOf, NO_METADATA, type Entry, type Format } from '@outflank/records';
import { MAX_TEXT, makePosition, parsePosition } from '../board/position-text';
import { entryOf, findByLines, plainWriter } from './plain-text';
import { recordRules } from './settings';

const JSON_LIST = /^\s*\[\s*[{"]/;

/** Also true for damaged rows. */
function looksLikeRows(line: string): boolean {
  const bare = line.replace(/\s/g, '');
  return (
    /^[XORG._/[\]]*$/i.test(bare) || (/[./]/.test(bare) && bare.replace(/[XORG._/[\]]/gi, '').length <= bare.length / 4)
  );
}

/** A title such as `[Go]` has a board's letters, but not its dots, slashes or spacing. */
const opens = (line: string): boolean =>
  line.startsWith('[') && looksLikeRows(line) && /[./]|^\[$|^\[[XORG_]( [XORG_])*\]$/.test(line);

function positionEntry(game: number, line: number, text: string): Entry {
  const parsed = parsePosition(text);
  const record = parsed.ok ? { ...NO_METADATA, ...recordRules({ start: parsed.position }), moves: [] } : parsed.message;
  return entryOf('position', game, line, record);
}

export const position: Format = {
  id: 'position',
  find: ({ text }) => (JSON_LIST.test(text) ? null : findByLines(text, opens, looksLikeRows)),

  *read(file) {
    let game = 0;
    let open: { readonly line: number; text: string } | null = null;
    for (const { number, text } of linesOf(file)) {
      const line = text.trim();
      if (open && line.startsWith('[')) {
        yield positionEntry(++game, open.line, open.text);
        open = null;
      }
      // Any position may have a title. After the first, rows with no `[` before them are a damaged one.
      const isDamaged = game > 0 && looksLikeRows(line) && /^\[|[/\]]$/.test(line);
      if (!open && (opens(line) || isDamaged)) open = { line: number, text: '' };
      if (!open) continue;
      if (open.text.length <= MAX_TEXT) open.text += line;
      if (!line.includes(']')) continue;
      yield positionEntry(++game, open.line, open.text);
      open = null;
    }
    if (open) yield positionEntry(game + 1, open.line, open.text);
  },

  writer: plainWriter({
    title: 'Position',
    purpose: 'The latest board as text, to start a game or a variant from.',
    keeps: [],
    extension: 'pos',
    holdsMany: true,
    write: ({ last }) => `${makePosition(last)}\n`,
  }),
};
