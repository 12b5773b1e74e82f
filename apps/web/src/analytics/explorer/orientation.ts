type Board = readonly string[];

const acrossFiles = (board: Board): Board => board.map((row) => Array.from(row).reverse().join(''));
const acrossRanks = (board: Board): Board => board.toReversed();
const acrossDiagonal = (board: Board): Board =>
  Array.from(board[0] ?? '', (_, column) => board.map((row) => row[column]).join(''));
const halfTurn = (board: Board): Board => acrossFiles(acrossRanks(board));

/** The plainest first, since a symmetric board fits several. */
const IMAGES: readonly (readonly [words: string, of: (board: Board) => Board])[] = [
  ['turned half round', halfTurn],
  ['mirrored left to right', acrossFiles],
  ['mirrored top to bottom', acrossRanks],
  ['turned a quarter clockwise', (board) => acrossFiles(acrossDiagonal(board))],
  ['turned a quarter anticlockwise', (board) => acrossRanks(acrossDiagonal(board))],
  ['mirrored in a diagonal', acrossDiagonal],
  ['mirrored in a diagonal', (board) => halfTurn(acrossDiagonal(board))],
];

/** How `other` lies against `board`, in words. Undefined if it lies the same way. */
export function describeOrientation(board: Board, other: Board): string | undefined {
  const fits = (image: Board): boolean => image.join('/') === other.join('/');
  return fits(board) ? undefined : IMAGES.find(([, of]) => fits(of(board)))?.[0];
}
