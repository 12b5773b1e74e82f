import { capitalised } from '@outflank/client';
import { INK } from './colours';
import type { Drawing } from './draw-board';
import { lookOf } from './looks';
import { tableOf, type Scene, type SceneSeat } from './scene';
import { badge, barredSign } from './signs';
import { shortened, textAt, widthOf, wrapped } from './text';
import { placed, type Attributes, type Content } from './xml';

interface Row {
  readonly height: number;
  /** About the row's middle. */
  readonly content?: Content;
}

const INDENT = 34;
const STRONG = { fill: INK, 'font-weight': 700 };
const QUIET = { fill: 'currentColor' };

const gap = (height: number): Row => ({ height });

function paragraph(text: string, size: number, [from, to]: readonly [number, number], style: Attributes): Row[] {
  return wrapped(text, size, to - from).map((line) => ({
    height: 1.35 * size,
    content: textAt(from, 0, size, line, style),
  }));
}

/** A seat's piece, about the origin and 10 wide. */
export const drawSeat = (scene: Scene, seat: string): Content =>
  lookOf(scene.gameType).draw({ piece: { seat } }, tableOf(scene));

/** What the signs on the board mean. Each is about the origin, and 4 wide. */
export const keyOf = ({ markLabels, barred }: Scene): { sign: Content; label: string }[] => [
  ...markLabels.map((label, index) => ({ sign: badge({ text: '', index }), label })),
  ...(barred.length > 0 ? [{ sign: barredSign(), label: 'Barred by a rule' }] : []),
];

function seatRows(scene: Scene, { seat, name, score, notes }: SceneSeat, width: number): Row[] {
  const end = width - widthOf(score ?? '', 22) - 12;
  const colour = shortened(capitalised(seat), 15, 120);
  const content = [
    placed(13, 0, drawSeat(scene, seat), 3),
    textAt(INDENT, 0, 19, shortened(name, 19, end - INDENT - widthOf(colour, 15) - 8), { fill: INK }),
    textAt(score === null ? width : Math.min(end, width - 42), 0, 15, colour, { ...QUIET, 'text-anchor': 'end' }),
    score !== null && textAt(width, 0, 20, score, { ...STRONG, 'text-anchor': 'end' }),
  ];
  return [{ height: 30, content }, ...paragraph(notes.join(' · '), 15, [INDENT, width], QUIET)];
}

/** The players, the last move, the result and the key, to stand under the board. */
export function drawCaption(scene: Scene, width: number): Drawing {
  const whole = [0, width] as const;
  const key = keyOf(scene).flatMap(({ sign, label }) =>
    paragraph(label, 15, [INDENT, width], QUIET).map((row, index) => ({
      ...row,
      content: [index === 0 && placed(13, 0, sign, 4.2), row.content],
    })),
  );
  const rows = [
    ...scene.seats.flatMap((seat) => seatRows(scene, seat, width)),
    ...key,
    ...paragraph(scene.notes.join(' · '), 15, whole, QUIET),
    gap(8),
    ...paragraph(scene.standing, 18, [0, 0.92 * width], STRONG),
    ...paragraph(scene.lastMove, 16, whole, { fill: INK }),
    ...paragraph(scene.heading, 14, whole, QUIET),
    gap(16),
  ];
  let height = 0;
  const content = rows.map((row) => {
    height += row.height;
    return row.content && placed(0, height - row.height / 2, row.content);
  });
  return { width, height: Math.round(height), content };
}
