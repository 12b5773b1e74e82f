import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import { useUnderLogin } from '../../session/use-under-login';
import { ErrorAlert } from '../../shell/states';
import type { Variant } from '../choices';
import classes from '../new-game/new-game.module.css';
import { PoolForm } from './pool-form';
import { PoolList } from './pool-list';
import { describePool } from './pool-words';
import { useSeek } from './use-seek';

interface Props {
  readonly variants: readonly Variant[];
  readonly usual: Variant;
  readonly onClose: () => void;
}

/** Closing it cancels the seek. */
export function PairingDialog({ variants, usual, onClose }: Props) {
  const { pool, failure, seek, cancel } = useSeek();
  const keyboard = useUnderLogin();
  return (
    <Modal
      opened
      onClose={onClose}
      title="Quick pairing"
      returnFocus={false}
      closeOnClickOutside={!pool}
      {...keyboard}
      classNames={{ title: classes.title }}
    >
      {pool ? (
        <Stack>
          <Group wrap="nowrap" role="status">
            <Loader size="sm" flex="none" />
            <div>
              <Text fw={600}>Waiting for an opponent…</Text>
              <Text size="sm">{describePool(pool, variants)}</Text>
            </div>
          </Group>
          <Text size="sm" c="dimmed">
            Keep this page open. The game starts by itself, and your side is drawn by chance.
          </Text>
          <PoolList title="Others who are waiting" variants={variants} own={pool} onPick={seek} />
          {/* The second click of a double click on "Find an opponent" may land here. */}
          <Button variant="default" autoFocus onClick={({ detail }) => detail < 2 && cancel()}>
            Cancel
          </Button>
        </Stack>
      ) : (
        <Stack>
          {failure !== null && <ErrorAlert error={failure} />}
          <PoolList title="Waiting now" variants={variants} onPick={seek} />
          <PoolForm variants={variants} usual={usual} onSubmit={seek} />
        </Stack>
      )}
    </Modal>
  );
}
