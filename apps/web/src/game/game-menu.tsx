import { ActionIcon, Menu } from '@mantine/core';
import { Download } from 'lucide-react';
import { lazy, Suspense, useRef, useState } from 'react';
import { useStaff } from '../session/staff';
import { Loading } from '../shell/states';
import { ClaimButton } from './claim-button';
import type { LiveGame } from './use-live-game';

const AwardButton = lazy(async () => ({ default: (await import('./award-button')).AwardButton }));
const VoidButton = lazy(async () => ({ default: (await import('./void-button')).VoidButton }));
const DownloadItems = lazy(async () => ({ default: (await import('./download-items')).DownloadItems }));
const ShareDialog = lazy(async () => ({ default: (await import('./share-dialog')).ShareDialog }));

/** Downloads, a player's claim, and for an admin, awarding and voiding. */
export function GameMenu({ game, ply }: { game: LiveGame; ply: number }) {
  const { state } = game;
  const { voided, position } = state;
  const { role } = useStaff();
  const [sharedPly, setSharedPly] = useState<number | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const stopSharing = (): void => {
    setSharedPly(null);
    opener.current?.focus();
  };
  return (
    <ActionIcon.Group>
      {position !== null && (
        <Menu
          position="bottom-end"
          width={420}
          // It grows once its formats arrive, so it slides over its button where there is no room below.
          middlewares={{ flip: false, shift: { crossAxis: true, padding: 8 } }}
          shadow="md"
          withInitialFocusPlaceholder={false}
        >
          <Menu.Target>
            <ActionIcon ref={opener} variant="default" size="lg" aria-label="Download" title="Download">
              <Download size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown maw="calc(100vw - 1rem)" mah="calc(100dvh - 1rem)" style={{ overflowY: 'auto' }}>
            <Suspense fallback={<Loading />}>
              <DownloadItems state={state} ply={ply} onShare={() => setSharedPly(ply)} />
            </Suspense>
          </Menu.Dropdown>
        </Menu>
      )}
      <ClaimButton game={game} place="menu" />
      {role === 'admin' && state.status === 'playing' && (
        <Suspense>
          <AwardButton game={game} />
        </Suspense>
      )}
      {role === 'admin' && !voided && (
        <Suspense>
          <VoidButton game={game} />
        </Suspense>
      )}
      {sharedPly !== null && (
        <Suspense>
          <ShareDialog state={state} ply={sharedPly} onClose={stopSharing} />
        </Suspense>
      )}
    </ActionIcon.Group>
  );
}
