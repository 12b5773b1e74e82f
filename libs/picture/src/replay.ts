import { byName, type BoardCell } from './board-cells';
import type { Scene } from './scene';

/** How a scene differs from the one before it. The first has every field. */
export type SceneChange = Partial<Scene> & {
  /** In place of `board`, where that has the same cells as before: those whose content changed. */
  readonly cells?: readonly BoardCell[];
};

/** All of a game's scenes, in a form that is small to send. */
export interface Replay {
  readonly id: string;
  readonly version: number;
  readonly status: 'waiting' | 'playing' | 'ended';
  readonly changes: readonly SceneChange[];
}

const isSame = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

const isSameCell = (first: BoardCell, second: BoardCell | undefined): boolean =>
  first.level === second?.level && first.tint === second?.tint && isSame(first.piece, second?.piece);

export function changeBetween(before: Scene | undefined, scene: Scene): SceneChange {
  if (!before) return scene;
  const { board, ...rest } = scene;
  const change = Object.fromEntries(
    Object.entries(rest).filter(([key, value]) => !isSame(value, before[key as keyof Scene])),
  );
  const shapeOf = ({ board: each }: Scene) => each && { ...each, cells: each.cells.map(({ name }) => name) };
  if (!board || !isSame(shapeOf(before), shapeOf(scene))) return { ...change, board };
  return { ...change, cells: board.cells.filter((cell, index) => !isSameCell(cell, before.board?.cells[index])) };
}

export function scenesOf(changes: readonly SceneChange[]): Scene[] {
  const scenes: Scene[] = [];
  for (const { cells = [], ...change } of changes) {
    const scene = { ...scenes.at(-1), ...change } as Scene;
    const { board } = scene;
    const changed = board && byName({ ...board, cells: [...cells] });
    scenes.push({
      ...scene,
      board: board && { ...board, cells: board.cells.map((cell) => changed?.get(cell.name) ?? cell) },
    });
  }
  return scenes;
}
