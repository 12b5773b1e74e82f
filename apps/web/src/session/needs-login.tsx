import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { askForLogin } from './login-request';
import { usePlayer } from './player';

interface Props {
  /** Completes "You need a login to", such as `play rated games`. */
  readonly to: string;
  readonly children?: ReactNode;
}

/** Shows its children to a player with a login, and offers one to anybody else. */
export function NeedsLogin({ to, children }: Props) {
  if (usePlayer()?.username) return children;
  return (
    <Stack gap="xs">
      <Text size="sm">You need a login to {to}. It takes only a username and a password.</Text>
      <Group gap="xs">
        <Button size="xs" onClick={() => askForLogin()}>
          Create a login
        </Button>
        <Button size="xs" variant="default" onClick={() => askForLogin('sign-in')}>
          Sign in
        </Button>
      </Group>
    </Stack>
  );
}
