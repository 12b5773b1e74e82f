import { ColorSwatch } from '@mantine/core';
import { capitalised, type GameState } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { colourOf } from './seat-colours';

export { colourOf };

export function SeatMark({ seat, size = 14 }: { seat: string; size?: number }) {
  const ring = { boxShadow: '0 0 0 1px var(--mantine-color-placeholder)', flexShrink: 0 };
  return (
    <ColorSwatch component="span" color={colourOf(seat)} size={size} withShadow={false} style={ring} aria-hidden />
  );
}

/** Null is a free seat. */
export function nameOf(holder: GameState['seats'][string] | null | undefined): string {
  if (!holder) return 'Open seat';
  if (holder.bot) return `${capitalised(holder.bot.id)} bot`;
  return isolated(holder.name ?? 'Anonymous');
}
