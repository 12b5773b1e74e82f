import { Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyField } from '../shell/copy-field';

interface Props {
  readonly title: string;
  readonly label: string;
  readonly secret: string;
  readonly children: ReactNode;
  readonly onClose: () => void;
}

/** Shows what the server gives only once. A stray click outside does not close it. */
export function SecretDialog({ title, label, secret, children, onClose }: Props) {
  return (
    <Modal opened onClose={onClose} title={title} centered closeOnClickOutside={false}>
      <Stack gap="sm">
        <Text size="sm">{children}</Text>
        <CopyField label={label} text={secret} />
        <Text size="xs" c="dimmed">
          It is shown only this once.
        </Text>
      </Stack>
    </Modal>
  );
}
