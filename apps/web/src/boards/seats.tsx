import { ColorSwatch } from '@mantine/core';
import { nameOf } from '@outflank/picture';
import { colourOf } from './seat-colours';

export { colourOf, nameOf };

export function SeatMark({ seat, size = 14 }: { seat: string; size?: number | string }) {
  const ring = { boxShadow: '0 0 0 1px var(--mantine-color-placeholder)', flexShrink: 0 };
  return (
    <ColorSwatch component="span" color={colourOf(seat)} size={size} withShadow={false} style={ring} aria-hidden />
  );
}
