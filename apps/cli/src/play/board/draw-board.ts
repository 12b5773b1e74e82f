import { getOwn, type BoardCell, type BoardCells, type BoardPiece } from '@outflank/rules';
import { showsSomething } from '@outflank/safe-text';
import type { Piece } from '../game-types/game-ui';
import type { Line, Span } from '../screen';
import { drawGrid, HOLE } from './grid';
import { lettersOf } from './seat-pieces';

export interface BoardOptions {
  /** By seat. */
  readonly pieces: Readonly<Record<string, Piece>>;
  /** The cells that can be picked. */
  readonly marked?: readonly string[];
  /** The cells of the last move. */
  readonly last?: readonly string[];
  readonly numbersColumns?: boolean;
}

const EMPTY = '.';
const MARK: Span = { text: '*', role: 'info' };
const OWNERLESS = '+';

/** What is drawn for a piece: its seat's symbol, and then its own or a letter for its kind. */
function lookOf({ cells }: BoardCells, pieces: BoardOptions['pieces']): (piece: BoardPiece) => Piece {
  const ownSymbol = ({ symbol }: BoardPiece): string | undefined =>
    symbol !== undefined && showsSomething(symbol) ? symbol : undefined;
  const unmarked = cells.flatMap(({ piece }) => (piece?.kind && !ownSymbol(piece) ? piece.kind : []));
  const letters = lettersOf([...new Set(unmarked)].sort());
  const reserved = [EMPTY, HOLE, ...Array.from('*()-0123456789'), ...Object.values(pieces).map(({ symbol }) => symbol)];
  return (piece) => {
    const kind = ownSymbol(piece) ?? letters.get(piece.kind ?? '')?.toLowerCase() ?? '';
    const owner = piece.seat === null ? undefined : getOwn(pieces, piece.seat);
    if (owner) return { symbol: owner.symbol + kind, colour: owner.colour };
    const isUnclear = kind === '' || reserved.includes(kind.charAt(0));
    return { symbol: isUnclear ? OWNERLESS + kind : kind, colour: 'default' };
  };
}

/** A cell shows its level, its piece and its mark, in that order. */
export function drawBoard(board: BoardCells, { pieces, marked = [], last = [], ...rest }: BoardOptions): Line[] {
  const look = lookOf(board, pieces);
  const spansOf = ({ name, piece, level }: BoardCell): Span[] => {
    const shown = piece && look(piece);
    const spans = [
      ...(level ? [String(level)] : []),
      ...(shown ? [{ text: shown.symbol, colour: shown.colour }] : []),
      ...(marked.includes(name) ? [MARK] : []),
    ];
    return spans.length > 0 ? spans : [EMPTY];
  };
  return drawGrid(board, { spansOf, bracketed: last, ...rest });
}

/** Explains what is on the board, apart from the seats' plain pieces, which have lines of their own. */
export function legendOf(board: BoardCells, { pieces, marked = [], last = [] }: BoardOptions): Line[] {
  const look = lookOf(board, pieces);
  const kinds = board.cells.flatMap(({ piece }) => {
    if (!piece || (piece.seat !== null && piece.kind === undefined && piece.symbol === undefined)) return [];
    return `${look(piece).symbol} ${[piece.seat, piece.kind ?? 'piece'].filter(Boolean).join(' ')}`;
  });
  const entries = [
    ...[...new Set(kinds)].sort(),
    ...(board.cells.some(({ level }) => level) ? ['a number is a level'] : []),
    ...(marked.length > 0 ? ['* can be picked'] : []),
    ...(last.length > 0 ? ['( ) last move'] : []),
  ];
  return entries.length > 0 ? [`Key: ${entries.join(', ')}`] : [];
}
