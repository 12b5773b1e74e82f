import { Button, Group, Modal, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SINGLE_PRESS } from './single-press';
import { notifyFailure } from './states';

interface Props {
  readonly opened: boolean;
  /** The question's title, and the button that says yes. */
  readonly action: string;
  readonly children: ReactNode;
  /** Fields under the text. */
  readonly choices?: ReactNode;
  /** For a step forward, whose button is not red. */
  readonly isHarmless?: boolean;
  /** Until the fields are filled. */
  readonly isDisabled?: boolean;
  readonly onConfirm: () => unknown;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone, and stays open until it is done. */
export function Confirm({ opened, action, children, choices, isHarmless, isDisabled, onConfirm, onClose }: Props) {
  const acting = useMutation({ mutationFn: async () => await onConfirm(), onError: notifyFailure, onSettled: onClose });
  return (
    <Modal opened={opened} onClose={onClose} title={`${action}?`} size="sm" centered>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {children}
      </Text>
      {choices}
      <Group justify="flex-end" mt="lg" gap="xs">
        <Button variant="default" onClick={onClose} data-autofocus>
          Cancel
        </Button>
        <Button
          color={isHarmless ? undefined : 'red'}
          disabled={isDisabled}
          loading={acting.isPending}
          {...SINGLE_PRESS}
          onClick={() => acting.mutate()}
        >
          {action}
        </Button>
      </Group>
    </Modal>
  );
}
