import { isolated } from '@outflank/safe-text';
import { fillOf, GROUNDS, INK } from '../colours';
import { nameOfCard } from '../names';
import type { Table } from '../scene';
import { element, placed, type Content } from '../xml';
import type { Look } from './look';
import { levelBadge } from './pieces';

interface Cards {
  readonly powers?: Readonly<Record<string, { readonly card: string } | null>>;
  readonly cardTexts?: Readonly<Record<string, { readonly title: string }>>;
}

/** Seen from above, each level is smaller and paler than the one below, and the third is round. */
const BLOCKS = [
  { side: 8.2, rx: 0.6, fill: '#d9d1ba' },
  { side: 6.6, rx: 0.6, fill: '#efeadb' },
  { side: 5.2, rx: 2.6, fill: '#fff' },
];

const dome = (): Content => [
  element('circle', { r: 2.9, fill: '#123a7d', stroke: '#fff' }),
  element('path', { d: 'M-2.9 0h5.8M0-2.9v5.8M-2.05-2.05l4.1 4.1M2.05-2.05l-4.1 4.1', stroke: '#62a5f5' }),
  element('circle', { r: 0.55, fill: '#fff' }),
];

/** A third player's has a head of another shape, and a team's has its second seat's colour there. */
function worker(seat: string, { seats, teams }: Table): Content {
  const [owner = seat, partner = seat] = teams.find((team) => team.includes(seat)) ?? [];
  const head =
    seats.indexOf(owner) === 2
      ? element('path', { d: 'M0-3.9l2 2-2 2-2-2z' })
      : element('circle', { cy: -1.9, r: 1.55, fill: fillOf(partner, seats) });
  const body = element('path', { d: 'M-.9-.8C-1 .7-2.2 1.4-2.2 2.7c0 .9 4.4.9 4.4 0 0-1.3-1.2-2-1.3-3.5z' });
  return element('g', { fill: fillOf(owner, seats), stroke: INK, 'stroke-width': 0.35 }, body, head);
}

export const santoriniLook = (): Look => ({
  ground: GROUNDS.light.grass,
  line: GROUNDS.light.path,
  draw: ({ piece, level = 0 }, table) =>
    (piece ?? level > 0) &&
    element(
      'g',
      { 'stroke-width': 0.22 },
      BLOCKS.slice(0, level).map(({ side, ...block }) =>
        element('rect', { x: -side / 2, y: -side / 2, width: side, height: side, stroke: '#6f6a5a', ...block }),
      ),
      piece && (piece.seat === null ? dome() : worker(piece.seat, table)),
      level > 0 && placed(-3.1, -3.1, levelBadge(level), 0.45),
    ),
  cardOf(position, seat) {
    const { powers, cardTexts } = position as Cards;
    const card = powers?.[seat]?.card;
    return card && isolated(nameOfCard(card, cardTexts));
  },
});
