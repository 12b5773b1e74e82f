import { columnLetter, coordinatesOf } from '@outflank/coordinates';
import { byName, geometryOfCells, type BoardCells } from './board-cells';
import { fillOf } from './colours';
import { firstOfEach, HEXAGON_ROW, OUTLINES, type DrawnSquare, type Geometry } from './geometry';
import { lookOf } from './looks';
import { emblem } from './looks/pieces';
import { tableOf, type Scene } from './scene';
import { badges, barredSign, lastMoveFrame } from './signs';
import { textAt } from './text';
import { element, placed, rounded, type Content } from './xml';

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly content: Content;
}

/** A board is scaled to fit a square of this side, in pixels, with its coordinates. */
export const BOARD_SIDE = 480;
const MARGIN = 28;
const WIDEST_CELL = 96;

function drawLabels({ layout, squares, height }: Geometry, cell: number): Content {
  const size = Math.min(19, 0.7 * cell);
  const label = (x: number, y: number, text: string) => textAt(x, y, size, text);
  const numbers = firstOfEach(squares, 'row').map(({ x, y, row }) =>
    label((x - 0.5) * cell - 0.8 * size, y * cell, String(coordinatesOf(layout).rowNumber(row))),
  );
  const letters = firstOfEach(squares.toReversed(), 'column').map(({ x, y, column }) => {
    // Among hexagons a column slants, and its letter stands where it would go on.
    const away = cell / 2 + 0.75 * size;
    if (layout.tiles === 'hexagons')
      return label(x * cell + away / 2, y * cell + away * HEXAGON_ROW, columnLetter(column));
    return label(x * cell, layout.rowOne === 'top' ? -0.8 * size : height * cell + 0.75 * size, columnLetter(column));
  });
  return element('g', { fill: 'currentColor', 'text-anchor': 'middle', 'font-weight': 600 }, numbers, letters);
}

/** With cells that are 10 wide. */
function drawCells(scene: Scene, board: BoardCells, { squares }: Geometry): Content {
  const [look, table, cells] = [lookOf(scene.gameType), tableOf(scene), byName(board)];
  const outlineOf = ({ x, y }: DrawnSquare): string => `M${rounded(10 * x)} ${rounded(10 * y)}${OUTLINES[board.tiles]}`;
  const layer = (draw: (name: string) => Content): Content =>
    squares.map(({ name, x, y }) => {
      const content = [draw(name)].flat().filter(Boolean);
      return content.length > 0 && placed(10 * x, 10 * y, content);
    });
  const wash = (fill: string, opacity: number) => element('path', { d: `M0 0${OUTLINES[board.tiles]}`, fill, opacity });
  const ground = squares.flatMap((square) => (cells.has(square.name) ? outlineOf(square) : []));
  return [
    element('path', { d: ground.join(''), fill: look.ground, stroke: look.line, 'stroke-width': 0.3 }),
    layer((name) => {
      const cell = cells.get(name);
      return [
        cell?.tint && [wash(fillOf(cell.tint, table.seats), 0.45), placed(0, 0, emblem(cell.tint, table.seats), 0.4)],
        scene.played.includes(name) && !scene.left.includes(name) && wash('#f7dc5c', 0.55),
        cell && look.draw(cell, table),
      ];
    }),
    layer((name) => {
      const marks = scene.marks.filter(({ cell }) => cell === name);
      return [
        scene.played.includes(name) && lastMoveFrame(board.tiles, scene.left.includes(name)),
        scene.barred.includes(name) && barredSign(),
        marks.length > 0 && badges(marks, board.tiles),
      ];
    }),
  ];
}

function drawNoBoard({ lastMove }: Scene): Drawing {
  const words = lastMove ? 'This server lacks the plugin that reads this board' : 'No board until the game starts';
  const [width, height] = [BOARD_SIDE, 200];
  const panel = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN, rx: 10, fill: 'none' };
  const content = [
    element('rect', { ...panel, stroke: 'currentColor', 'stroke-dasharray': '6 6' }),
    textAt(width / 2, height / 2, lastMove ? 15 : 20, words, { fill: 'currentColor', 'text-anchor': 'middle' }),
  ];
  return { width, height, content };
}

/** The board with its coordinates, which take the text's colour. */
export function drawBoard(scene: Scene): Drawing {
  const { board } = scene;
  if (!board) return drawNoBoard(scene);
  const geometry = geometryOfCells(board);
  const cell = Math.min(WIDEST_CELL, (BOARD_SIDE - 2 * MARGIN) / Math.max(geometry.width, geometry.height));
  return {
    width: Math.round(geometry.width * cell + 2 * MARGIN),
    height: Math.round(geometry.height * cell + 2 * MARGIN),
    content: placed(MARGIN, MARGIN, [
      placed(0, 0, drawCells(scene, board, geometry), cell / 10),
      drawLabels(geometry, cell),
    ]),
  };
}
