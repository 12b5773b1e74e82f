import type { DrawnSquare, Geometry } from '@outflank/picture';
import type { CSSProperties } from 'react';

/** For the styles of a drawing, and of what is placed in it. */
export const sizeOf = ({ width, height }: Geometry) => ({ '--wide': width, '--tall': height }) as CSSProperties;
export const centreOf = ({ x, y }: DrawnSquare) => ({ '--x': x, '--y': y }) as CSSProperties;
