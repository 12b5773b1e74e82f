import { GROUNDS } from '../colours';
import type { Look } from './look';
import { disc, emblem } from './pieces';

/** Anyone can tell these two apart, so their discs have no emblem. */
const PLAIN = ['black', 'white'];

export const reversiLook = (): Look => ({
  ground: GROUNDS.light.felt,
  line: GROUNDS.light['felt-line'],
  draw: ({ piece }, { seats }) =>
    piece?.seat && [disc(piece.seat, seats), !PLAIN.includes(piece.seat) && emblem(piece.seat, seats)],
  countsIn: (position) => (position as { discs?: Record<string, number> }).discs,
});
