import { printable } from '@outflank/safe-text';
import type { BoardCell } from '../board-cells';
import { fillOf, GROUNDS, INK, inkFor, UNOWNED } from '../colours';
import { centred, widthOf } from '../text';
import { element, placed, type Content } from '../xml';
import type { Look } from './look';
import { disc, emblem, levelBadge } from './pieces';

/** A seat's piece is a disc, and one that nobody owns is a block. */
function drawPiece({ seat, symbol }: NonNullable<BoardCell['piece']>, seats: readonly string[]): Content {
  const block = { x: -3.5, y: -3.5, width: 7, height: 7, rx: 1.4, fill: UNOWNED, stroke: INK, 'stroke-width': 0.25 };
  const text = printable(symbol ?? '');
  return [
    seat === null ? element('rect', block) : [disc(seat, seats), placed(0, 0, emblem(seat, seats), text ? 1 : 0.7)],
    text && centred(text, Math.min(4.2, 4.6 / widthOf(text, 1)), inkFor(seat === null ? UNOWNED : fillOf(seat, seats))),
  ];
}

export const generalLook = (): Look => ({
  ground: GROUNDS.light.slate,
  line: GROUNDS.light['slate-line'],
  draw: ({ piece, level }, { seats }) => [
    piece && drawPiece(piece, seats),
    level !== undefined && (piece ? placed(-2.9, -2.7, levelBadge(level), 0.55) : levelBadge(level)),
  ],
});
