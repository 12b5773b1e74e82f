import { makePosition, parsePosition, Position } from '@outflank/reversi';
import type { WrittenRules } from '@outflank/rules';
import { boardOf } from '../game-types/reversi';
import type { Format } from './format';

/** The modules that lay out a board, all of whose work a position replaces. */
const LAYOUTS = ['board-size', 'holes', 'handicap', 'parallel-start', 'free-opening', 'random-start', 'opening-list'];

export const BOARD_MODULES = [...LAYOUTS, 'start-position', 'starting-player'];

export const startingFrom = (board: readonly string[]): WrittenRules => ({
  ...Object.fromEntries(LAYOUTS.map((id) => [id, null])),
  'start-position': { board },
});

export const position: Format = {
  id: 'position',
  gameType: 'reversi',
  variant: 'standard',
  holds: BOARD_MODULES,
  keepsTurn: false,

  read(text) {
    const lines = text.split('\n');
    // Whatever comes before is a title. A quoted value is a PGN tag's.
    const start = lines.findLastIndex((line) => /^\s*\[[^"]*$/.test(line));
    if (start < 0) return null;
    const boards = lines.flatMap((line, index) =>
      index === start || /^\s*\[[\sXORG._/]*\]?\s*$/i.test(line) ? index : [],
    );
    return boards.map((from, index) => {
      const parsed = parsePosition(lines.slice(from, boards[index + 1]).join('\n'));
      if (!parsed.ok) throw new Error(parsed.message);
      return { rules: startingFrom(parsed.position.toRows()), moves: [] };
    });
  },

  objection: () => null,
  write: (state) => `${makePosition(Position.fromRows(boardOf(state)))}\n`,
};
