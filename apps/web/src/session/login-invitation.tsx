import { Anchor, CloseButton, Group, Text } from '@mantine/core';
import { askForLogin } from './login-request';
import { usePlayer } from './player';
import { StoredValue, useStored } from './stored-value';

const dismissedBy = new StoredValue<string | null>('invitationDismissedBy', null);

/** A line for a guest, until they dismiss it. */
export function LoginInvitation() {
  const me = usePlayer();
  if (useStored(dismissedBy) === me?.id || !me || me.username) return null;
  return (
    <Group role="note" gap="xs" wrap="nowrap" py={6} pl="md" pr="xs" bg="var(--mantine-color-default-hover)">
      <Text size="xs" c="dimmed" flex={1}>
        You are a guest, in this browser only.{' '}
        <Anchor component="button" underline="always" inherit onClick={() => askForLogin()}>
          Keep your games with a login
        </Anchor>
      </Text>
      <CloseButton aria-label="Dismiss the invitation" onClick={() => dismissedBy.set(me.id)} />
    </Group>
  );
}
