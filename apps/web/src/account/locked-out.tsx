import { Alert, Button, Group } from '@mantine/core';
import { askForLogin } from '../session/login-request';
import { endedSession, usePlayer } from '../session/player';
import { useEndedWords } from './ended-words';

/** Tells a player who is suspended, or whose session was ended, why they cannot play. */
export function LockedOut() {
  const words = useEndedWords();
  if (usePlayer()?.isSuspended)
    return (
      <Alert color="red" mb="md" title="Your account is suspended">
        You can watch games, but not play until an admin lifts the suspension.
      </Alert>
    );
  if (!words) return null;
  return (
    <Alert color="yellow" mb="md" title="You have been signed out on this device">
      {words.cause}
      <Group gap="xs" mt="xs">
        <Button size="xs" onClick={() => askForLogin('sign-in')}>
          {words.signIn}
        </Button>
        <Button size="xs" variant="default" onClick={() => endedSession.set(null)}>
          {words.asGuest}
        </Button>
      </Group>
    </Alert>
  );
}
