import { printable } from '@outflank/safe-text';
import { INK } from './colours';
import { OUTLINES } from './geometry';
import { toneOf, type Mark } from './rule-values';
import { centred, shortened, widthOf } from './text';
import { element, placed, rounded, type Content } from './xml';

// Each is drawn about the origin, for a cell that is 10 wide, and differs from the others in shape as well as colour.

/** Round a cell of the last move. It is dashed where a piece has left. */
export function lastMoveFrame(tiles: keyof typeof OUTLINES, isLeft: boolean): Content {
  const d = `M0 0${OUTLINES[tiles]}`;
  return element(
    'g',
    { fill: 'none', transform: 'scale(.95)', 'stroke-dasharray': isLeft ? '1.5 1' : undefined },
    element('path', { d, stroke: INK, 'stroke-width': isLeft ? 0.9 : 1.4 }),
    element('path', { d, stroke: '#ffd43b', 'stroke-width': isLeft ? 0.35 : 0.65 }),
  );
}

export const barredSign = (): Content => [
  element('circle', { r: 1.8, fill: '#8c1919', stroke: '#fff', 'stroke-width': 0.35 }),
  element('path', { d: 'M-1.27-1.27l2.54 2.54', stroke: '#fff', 'stroke-width': 0.4 }),
];

/** The radii of a badge's corners, clockwise from the top left. */
const CORNERS = [
  [1.7, 1.7, 1.7, 1.7],
  [0.2, 0.2, 0.2, 0.2],
  [1.7, 0.2, 1.7, 0.2],
  [0.2, 0.2, 1.7, 1.7],
];
const BADGE = { height: 3.4, text: 2.5, widest: 9 };

const textOf = ({ text }: Pick<Mark, 'text'>): string => shortened(printable(text), BADGE.text, BADGE.widest - 1);
const widthOfBadge = (mark: Mark): number => Math.max(BADGE.height, widthOf(textOf(mark), BADGE.text) + 1);

export function badge(mark: Pick<Mark, 'text' | 'index'>, width = BADGE.height): Content {
  const [x, y] = [rounded(width / 2), BADGE.height / 2];
  const [a = 0, b = 0, c = 0, d = 0] = CORNERS[mark.index % CORNERS.length] ?? [];
  const arc = (radius: number, across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const path = [
    `M${-x} ${rounded(a - y)}${arc(a, 1, -1)}H${rounded(x - b)}${arc(b, 1, 1)}`,
    `V${rounded(y - c)}${arc(c, -1, 1)}H${rounded(d - x)}${arc(d, -1, -1)}z`,
  ];
  return [
    element('path', { d: path.join(''), fill: toneOf(mark.index), stroke: INK, 'stroke-width': 0.2 }),
    mark.text && centred(textOf(mark), BADGE.text, INK),
  ];
}

/** A cell's marks, in a row along its top, which shrinks to fit. */
export function badges(marks: readonly Mark[], tiles: keyof typeof OUTLINES): Content {
  const widths = marks.map(widthOfBadge);
  const before = (count: number): number => widths.slice(0, count).reduce((sum, width) => sum + width, 0);
  const whole = before(marks.length);
  const scale = Math.min(1, BADGE.widest / whole);
  const row = marks.map((mark, index) =>
    placed((before(index) + before(index + 1)) / 2, 0, badge(mark, widths[index])),
  );
  return placed(tiles === 'squares' ? 4.6 - whole * scale : (-whole * scale) / 2, -2.9, row, scale);
}
