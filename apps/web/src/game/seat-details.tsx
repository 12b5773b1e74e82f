import { Group } from '@mantine/core';
import type { GameState } from '@outflank/client';
import type { ReactNode } from 'react';
import { PlayerMarks } from '../session/player-name';

interface Props {
  readonly holder: GameState['seats'][string] | undefined;
  /** Shares a line with other things, and there it may take two close lines. */
  readonly isInRow: boolean;
  /** Further small facts, such as a rating. */
  readonly children?: ReactNode;
}

const OWN_LINE = { minHeight: '0.85rem', lineHeight: '0.85rem' };
const IN_ROW = { flex: '1 1 auto', alignSelf: 'center', overflow: 'hidden', lineHeight: 1 };

/** A card's tag and marks. On a phone, the name's own line has no room for them. */
export function SeatDetails({ holder, isInRow, children }: Props) {
  return (
    <Group gap="0 0.4rem" fz="0.6875rem" c="dimmed" style={isInRow ? IN_ROW : OWN_LINE}>
      {holder?.name && <PlayerMarks player={holder} tag />}
      {children}
    </Group>
  );
}
