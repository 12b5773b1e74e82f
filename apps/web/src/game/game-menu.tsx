import { ActionIcon, Menu } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { Ban, Download } from 'lucide-react';
import { useState } from 'react';
import { server } from '../session/server';
import { useStaff } from '../session/staff';
import { Confirm } from '../shell/confirm';
import { saveFile } from '../shell/save-file';
import { notifyFailure } from '../shell/states';
import { AwardButton } from './award-button';
import { ClaimButton } from './claim-button';
import type { LiveGame } from './use-live-game';

async function download(id: string, format: string): Promise<void> {
  const { fileName, contentType, text } = await server.files.export(id, format);
  saveFile(fileName, new Blob([text], { type: contentType }));
}

/** Downloads, a player's claim, and for an admin, awarding and voiding. */
export function GameMenu({ game }: { game: LiveGame }) {
  const { state, applyResult } = game;
  const { id, gameType, voided, position } = state;
  const { role, client } = useStaff();
  const [isAsking, setAsking] = useState(false);
  const formats = useQuery({
    queryKey: ['formats', gameType],
    queryFn: () => server.files.formats({ gameType }),
    staleTime: Infinity,
  });
  const writable = formats.data?.formats.filter(({ writes }) => writes).map((format) => format.id) ?? ['json'];
  return (
    <ActionIcon.Group>
      {position !== null && (
        <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <ActionIcon variant="default" size="lg" aria-label="Download" title="Download">
              <Download size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {writable.map((format) => (
              <Menu.Item key={format} onClick={() => void download(id, format).catch(notifyFailure)}>
                {format.length > 3 && format !== 'json' ? capitalised(format) : format.toUpperCase()}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      <ClaimButton game={game} place="menu" />
      {role === 'admin' && state.status === 'playing' && <AwardButton game={game} />}
      {role === 'admin' && !voided && (
        <ActionIcon
          variant="default"
          size="lg"
          aria-label="Void this game"
          title="Void this game"
          onClick={() => setAsking(true)}
        >
          <Ban size={16} />
        </ActionIcon>
      )}
      <Confirm
        opened={isAsking}
        action="Void this game"
        onConfirm={() => client.games.void(id).then(applyResult)}
        onClose={() => setAsking(false)}
      >
        It is left out of the statistics for good, and ends if it has not.
      </Confirm>
    </ActionIcon.Group>
  );
}
