import { capitalised } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { describeCell, geometryOfCells, type BoardCells } from './board-cells';
import type { Scene } from './scene';

/** Such as `Reversi: Ada – Bo`. */
export const titleOf = ({ heading, seats }: Scene): string =>
  `${heading}: ${seats.map(({ name }) => name).join(' – ')}`;

/** Such as `Black: d5, e4`, for each thing that some cells have in common. */
function grouped(entries: readonly (readonly [what: string, cell: string])[]): string[] {
  const groups = new Map<string, string[]>();
  for (const [what, cell] of entries) groups.set(what, [...(groups.get(what) ?? []), cell]);
  return [...groups].map(([what, cells]) => `${capitalised(what)}: ${cells.join(', ')}`);
}

function describeBoard(board: BoardCells): string[] {
  const { tiles, rows, columns, cells } = board;
  const names = new Set(cells.map(({ name }) => name));
  const holes = geometryOfCells(board).squares.filter(({ name }) => !names.has(name));
  const contents = cells.map((cell) => [isolated(describeCell(cell)), cell.name] as const);
  return [
    `A board of ${tiles}, ${columns} wide and ${rows} high`,
    ...grouped([
      ...contents.filter(([what]) => what !== 'empty'),
      ...holes.map(({ name }) => ['holes', name] as const),
    ]),
  ];
}

/** All that the picture shows, in sentences, and with no text shortened. */
export function describeScene(scene: Scene): string {
  const seats = scene.seats.map(
    ({ seat, name, score, notes }) => `${capitalised(seat)} is ${[name, score ?? [], notes].flat().join(', ')}`,
  );
  const signs = grouped([
    ...scene.marks.map(({ about, cell }) => [about, cell] as const),
    ...scene.barred.map((cell) => ['barred by a rule', cell] as const),
  ]);
  const board = scene.board ? describeBoard(scene.board) : [];
  return [scene.lastMove, scene.standing, ...seats, ...scene.notes, ...board, ...signs]
    .flatMap((sentence) => (sentence ? `${sentence}.` : []))
    .join(' ');
}
