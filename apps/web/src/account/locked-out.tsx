import { Alert, Button, Group } from '@mantine/core';
import { askForLogin } from '../session/login-request';
import { endedSession, usePlayer } from '../session/player';

/** Tells a player who is suspended, or whose session was ended, why they cannot play. */
export function LockedOut() {
  if (usePlayer()?.isSuspended)
    return (
      <Alert color="red" mb="md" title="Your account is suspended">
        You can watch games, but not play until an admin lifts the suspension.
      </Alert>
    );
  return (
    <Alert color="yellow" mb="md" title="You have been signed out on this device">
      The session was ended from another device, by a new password or by an admin.
      <Group gap="xs" mt="xs">
        <Button size="xs" onClick={() => askForLogin('sign-in')}>
          Sign in again
        </Button>
        <Button size="xs" variant="default" onClick={() => endedSession.set(null)}>
          Go on as a guest
        </Button>
      </Group>
    </Alert>
  );
}
