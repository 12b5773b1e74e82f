import { ActionIcon, Checkbox } from '@mantine/core';
import { Ban } from 'lucide-react';
import { useState } from 'react';
import { useStaff } from '../session/staff';
import { Confirm } from '../shell/confirm';
import type { LiveGame } from './use-live-game';

/** For an admin. */
export function VoidButton({ game: { state, applyResult } }: { game: LiveGame }) {
  const { client } = useStaff();
  const [isAsking, setAsking] = useState(false);
  const [isMisread, setMisread] = useState(false);
  return (
    <>
      <ActionIcon
        variant="default"
        size="lg"
        aria-label="Void this game"
        title="Void this game"
        onClick={() => setAsking(true)}
      >
        <Ban size={16} />
      </ActionIcon>
      <Confirm
        opened={isAsking}
        action="Void this game"
        onConfirm={() => client.games.void(state.id, isMisread ? { reason: 'misread' } : {}).then(applyResult)}
        onClose={() => setAsking(false)}
        choices={
          state.source && (
            <Checkbox
              mt="sm"
              label="Its file was misread: let the next import store it again"
              checked={isMisread}
              onChange={({ target }) => setMisread(target.checked)}
            />
          )
        }
      >
        It is left out of the statistics for good, and ends if it has not.
      </Confirm>
    </>
  );
}
