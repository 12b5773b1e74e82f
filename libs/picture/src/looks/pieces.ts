import { fillOf, INK, inkFor } from '../colours';
import { emblemOf } from '../emblems';
import { centred } from '../text';
import { element, type Content, type Xml } from '../xml';

export const disc = (seat: string, seats: readonly string[]): Xml =>
  element('circle', { r: 4, fill: fillOf(seat, seats), stroke: INK, 'stroke-width': 0.25 });

export function emblem(seat: string, seats: readonly string[]): Xml {
  const { d, strokeDasharray } = emblemOf(seat, seats) ?? {};
  const stroke = { stroke: inkFor(fillOf(seat, seats)), 'stroke-width': 0.5, 'stroke-dasharray': strokeDasharray };
  return element('path', { d, fill: 'none', ...stroke, 'stroke-linecap': 'round', opacity: 0.75 });
}

/** A number on a dark disc that would fill a cell. */
export const levelBadge = (level: number): Content => [
  element('circle', { r: 3.1, fill: '#2b333a', stroke: '#fff', 'stroke-width': 0.3 }),
  centred(String(level), Math.min(4.6, 7 / String(level).length), '#fff'),
];
