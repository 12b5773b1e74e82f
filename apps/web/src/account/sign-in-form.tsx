import { Button, Text } from '@mantine/core';
import { endedSession, isUnknownToken } from '../session/player';
import { rethrowForPlayer } from '../session/player-words';
import { server } from '../session/server';
import { Form } from '../shell/form';
import { becomePlayer } from './become-player';
import { PasswordField, UsernameField } from './fields';
import { GuestWarning } from './guest-warning';

async function signIn(login: { username: string; password: string }): Promise<void> {
  try {
    becomePlayer(await server.accounts.signIn(login));
  } catch (error) {
    if (isUnknownToken(error)) throw new Error('The username or the password is wrong.', { cause: error });
    rethrowForPlayer(error);
  }
}

export function SignInForm() {
  const lastUsername = endedSession.get()?.username;
  return (
    <Form label="Sign in" fields={['username', 'password']} onSubmit={signIn}>
      {({ field, isPending }) => (
        <>
          <GuestWarning />
          <UsernameField {...field('username')} defaultValue={lastUsername ?? ''} data-autofocus />
          <PasswordField {...field('password')} />
          <Button type="submit" loading={isPending}>
            Sign in
          </Button>
          <Text size="xs" c="dimmed">
            If you have forgotten your password, ask an admin for a reset link.
          </Text>
        </>
      )}
    </Form>
  );
}
