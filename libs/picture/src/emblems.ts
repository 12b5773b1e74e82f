const RING = 'M-2.9 0a2.9 2.9 0 1 0 5.8 0a2.9 2.9 0 1 0-5.8 0';

/** By turn order. They tell the seats apart where colour does not, and leave room for a symbol. */
const EMBLEMS: readonly { d: string; strokeDasharray?: string }[] = [
  { d: RING },
  { d: 'M-2.3-2.3h4.6v4.6h-4.6z' },
  { d: 'M0-3.3l3.3 3.3-3.3 3.3-3.3-3.3z' },
  { d: 'M0-3.4l2.95 5.1h-5.9z' },
  { d: RING, strokeDasharray: '0.01 1.51' },
  { d: 'M0 3.4l2.95-5.1h-5.9z' },
  { d: 'M-3.2 0l1.6-2.8h3.2l1.6 2.8-1.6 2.8h-3.2z' },
  { d: RING, strokeDasharray: '2.8 1.75' },
];

export const emblemOf = (seat: string, seats: readonly string[]) => EMBLEMS[seats.indexOf(seat) % EMBLEMS.length];
