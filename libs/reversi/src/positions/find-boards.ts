import { textOf, Unreadable, type GameFile } from '@outflank/records';
import { findByLines } from '../formats/plain-text';
import { hasSquares, parseAfterBoard } from './after-board';
import { STANDARD_SETTINGS } from '../formats/settings';
import { sideInTitle, takeSide } from './side';
import { contentOf, splitBoards, type Layout } from './split-boards';

/** A PGN tag, the start of GGF or SGF, or JSON: a board after one of these is part of that file. */
const OTHER_MARKS = /^\[\w+[ \t]+"|\([ \t]*;\s*(?:[A-Z]{1,2}\s?\[|$)|^\[?\s*\{|^\[\s*"/;
/** Enough to find a title, the first boards and what follows them. */
const MAX_LINES = 2000;

/** Where the first board of a file of boards is, and its layout. Null for any other file. */
export function findBoards(text: string): { index: number; layout: Layout } | null {
  const written = text.split('\n', MAX_LINES);
  if (/^\s*\[\s*[{"]/.test(text)) return null;
  const pieces = [...splitBoards(written.map((line, index) => ({ number: index + 1, text: line, ended: true })))];
  const first = pieces.find((piece) => piece.kind === 'board');
  if (!first) return null;
  const title = written.slice(0, first.line - 1);
  if (written.slice(0, first.line).some((line) => OTHER_MARKS.test(line.replace(/^\s*(?:%|#|\/\/).*/, '').trim())))
    return null;
  // A diagram under a game's moves is a picture of that game.
  if (first.layout === 'rows' && hasSquares(title.map(contentOf).join(' '), 4)) return null;

  const found = { index: title.reduce((sum, line) => sum + line.length + 1, 0), layout: first.layout };
  if (first === pieces[0] && typeof first.parsed !== 'string') return found;

  // One line for each piece. A board may have a title, so it counts twice.
  const outline = pieces.map((piece) => (piece.kind === 'board' ? 'board\nboard' : outlineOf(piece.text))).join('\n');
  const opens = (line: string): boolean => line === 'board';
  return findByLines(outline, opens, (line) => opens(line) || line === 'detail') === null ? null : found;
}

/** Whether a file is one of boards, rather than one of games. */
export function holdsBoards(file: Pick<GameFile, 'chunks'>): boolean {
  try {
    const [start = ''] = textOf(file);
    return findBoards(start) !== null;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

function outlineOf(text: string): string {
  if (text.startsWith('```')) return '```';
  const isDetail =
    takeSide(text)?.rest === '' || sideInTitle(text) || parseAfterBoard(text, STANDARD_SETTINGS.start).kind !== 'title';
  return isDetail ? 'detail' : 'text';
}
