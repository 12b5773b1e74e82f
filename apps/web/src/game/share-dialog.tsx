import { Anchor, Modal, Stack, Text } from '@mantine/core';
import type { GameState } from '@outflank/client';
import { CopyField } from '../shell/copy-field';

/** The frame needs no more than this. The pop-up is its link to the full game. */
const SANDBOX = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';

interface Props {
  /** The latest. */
  readonly state: GameState;
  readonly ply: number;
  readonly onClose: () => void;
}

/** What another site needs to show a game at one ply. */
export function ShareDialog({ state, ply, onClose }: Props) {
  const picture = `${location.origin}/v1/games/${state.id}/board.svg?ply=${ply}`;
  const replay = `${location.origin}/embed/${state.id}${ply < state.ply ? `?ply=${ply}` : ''}`;
  const frame = `<iframe src="${replay}" title="Replay of a game" width="420" height="560" style="border: 0; max-width: 100%" loading="lazy" sandbox="${SANDBOX}"></iframe>`;
  return (
    <Modal opened onClose={onClose} title="Show on another site" centered>
      <Stack gap="sm">
        <img
          src={picture}
          alt={`The board at move ${ply}`}
          style={{ height: 'min(18rem, 36dvh)', objectFit: 'contain' }}
        />
        <CopyField label="Address of this picture" text={picture} />
        <CopyField label="HTML for the replay" text={frame} />
        <Text size="sm" c="dimmed">
          The replay is read-only. Both give away the game’s link.{' '}
          <Anchor href={replay} target="_blank" inherit underline="always">
            Try the replay
          </Anchor>
        </Text>
      </Stack>
    </Modal>
  );
}
