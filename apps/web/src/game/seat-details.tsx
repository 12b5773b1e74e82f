import { Group } from '@mantine/core';
import type { GameState } from '@outflank/client';
import type { ReactNode } from 'react';
import { PlayerMarks } from '../session/player-name';

interface Props {
  readonly holder: GameState['seats'][string];
  /** Further small facts, such as a rating. */
  readonly children?: ReactNode;
}

/** The line under the name on a player's card. On a phone, the name's own line has no room for it. */
export function SeatDetails({ holder, children }: Props) {
  return (
    <Group gap="0 0.4rem" mih="0.85rem" fz="0.6875rem" lh="0.85rem" c="dimmed">
      {holder?.name && <PlayerMarks player={holder} tag />}
      {children}
    </Group>
  );
}
