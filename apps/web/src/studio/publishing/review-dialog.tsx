import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { Changes } from '../results/changes';
import type { Publishing } from './use-publishing';

export function ReviewDialog({ publishing: { review, confirm, cancel } }: { publishing: Publishing }) {
  return (
    <Modal opened={review !== null} onClose={cancel} title="Publish these changes?" size="lg" centered>
      {review && (
        <Stack gap="sm">
          {review.hasUnwritten && (
            <Text size="sm">Revision {review.submission.base + 1} changes more for players than you edited.</Text>
          )}
          {review.isRetired && (
            <Text size="sm">The variant is retired. It takes no new games until you restore it.</Text>
          )}
          {review.changes.length > 0 ? (
            <Changes changes={review.changes} />
          ) : (
            <Text size="sm">Its rules, options and titles stay the same.</Text>
          )}
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" onClick={cancel} data-autofocus>
              Cancel
            </Button>
            <Button onClick={confirm}>Publish these</Button>
          </Group>
        </Stack>
      )}
    </Modal>
  );
}
