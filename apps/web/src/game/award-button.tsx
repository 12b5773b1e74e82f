import { ActionIcon, Menu } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { Gavel } from 'lucide-react';
import { useState } from 'react';
import { nameOf, SeatMark } from '../boards/seats';
import { useStaff } from '../session/staff';
import { Confirm } from '../shell/confirm';
import { seatsStillIn } from './seating';
import type { LiveGame } from './use-live-game';

/** Lets an admin end a running game as a win for one seat. */
export function AwardButton({ game: { state, history, applyResult } }: { game: LiveGame }) {
  const { client } = useStaff();
  const [{ seat, isAsking }, setChoice] = useState({ seat: '', isAsking: false });
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon variant="default" size="lg" aria-label="Award this game" title="Award this game">
            <Gavel size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {seatsStillIn(state, history.events).map((each) => (
            <Menu.Item
              key={each}
              leftSection={<SeatMark seat={each} />}
              onClick={() => setChoice({ seat: each, isAsking: true })}
            >
              Award to {capitalised(each)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Confirm
        opened={isAsking}
        action={`Award to ${capitalised(seat)}`}
        onConfirm={() => client.games.award(state.id, { seat }).then(applyResult)}
        onClose={() => setChoice({ seat, isAsking: false })}
      >
        The game ends as a win for {nameOf(state.seats[seat] ?? null)}, and counts in the statistics.
      </Confirm>
    </>
  );
}
