import { isEvent } from '@outflank/client';
import { Coordinates } from '@outflank/coordinates';
import { DISCS } from '@outflank/reversi';
import type { BoardCell, BoardCells } from '@outflank/rules';
import { drawBoard } from '../board/draw-board';
import type { PlayEvent, PlayState } from '../games/open-game';
import { describeContents, type Content } from '../rule-view';
import type { GameUi } from './game-ui';
import { files } from './reversi-files';
import { pendingAction, readMove, summarizeMoves, verbsOf } from './reversi-moves';

const coordinates = Coordinates.fromTop;

// Black and white themselves would vanish into one background or the other.
const pieces = {
  black: { symbol: '#', colour: 'bright_blue' },
  white: { symbol: '@', colour: 'bright_yellow' },
  red: { symbol: 'R', colour: 'red' },
  green: { symbol: 'G', colour: 'green' },
};

const HOLE = '_';

const ownerOf = (disc: string): string | undefined => Object.entries(DISCS).find(([, each]) => each === disc)?.[0];

function cellsOf({ position }: PlayState): BoardCells {
  const rows = position && 'board' in position ? position.board : [];
  const cells = rows.flatMap((text, row) =>
    Array.from(text).flatMap((disc, column): BoardCell[] => {
      const seat = ownerOf(disc);
      const name = coordinates.nameOf(row, column);
      return disc === HOLE ? [] : [{ name, row, column, ...(seat && { piece: { seat } }) }];
    }),
  );
  const tiles = (position && 'board' in position && position.tiles) || 'squares';
  return { tiles, rows: rows.length, columns: rows[0]?.length ?? 0, rowOne: 'top', cells };
}

function describeChanges(event: PlayEvent): string[] {
  if (!isEvent(event, 'SquaresChanged')) return [];
  const contentOf = (disc: string): Content => (disc === HOLE ? 'hole' : (ownerOf(disc) ?? null));
  const changes = event.data.changes as readonly { square: string; to: string }[];
  return describeContents(
    changes.map(({ square, to }) => [square, contentOf(to)]),
    Object.keys(DISCS),
  );
}

export const reversi: GameUi = {
  pieces,
  draw: (state, marked) => drawBoard(cellsOf(state), { pieces, marked, numbersColumns: true }),
  seatSummary: ({ position }, seat) => (position && 'discs' in position ? String(position.discs[seat] ?? 0) : ''),
  pendingAction,
  summarizeMoves,
  readMove,
  beginsMove: (word, state, verbs = []) =>
    /^(\d|[a-z]\d+$)/i.test(word) || verbsOf(state, verbs).includes(word.toLowerCase()),
  moveHelp: ['In Reversi: 3 4, 34, 3d and d3 are all row 3, column 4.'],
  describeChanges,
  files,
};
