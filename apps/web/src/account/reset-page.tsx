import { Button, Paper, Stack, Text, Title } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { OutflankError } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { PlayerName } from '../session/player-name';
import { rethrowForPlayer } from '../session/player-words';
import { server } from '../session/server';
import { Form } from '../shell/form';
import { QueryView } from '../shell/states';
import { useTitle } from '../shell/title';
import { becomePlayer } from './become-player';
import { NewPasswordField, UsernameField } from './fields';
import { GuestWarning } from './guest-warning';

const isExpired = (error: unknown): boolean => error instanceof OutflankError && error.code === 'link-expired';

/** Takes the link's secret out of the address, and so out of the tab's history. */
function useSecret(): string {
  const [secret, setSecret] = useState(location.hash.slice(1));
  useEffect(() => history.replaceState(history.state, '', location.pathname), []);
  // A link that is pasted into this page's tab changes only the fragment.
  useWindowEvent('hashchange', () => {
    if (!location.hash) return;
    setSecret(location.hash.slice(1));
    history.replaceState(history.state, '', location.pathname);
  });
  return secret;
}

export function ResetPage() {
  const secret = useSecret();
  useTitle('Set a new password');
  return (
    <Paper maw="26rem" mx="auto" mt="4vh" p="lg">
      <Stack>
        <Title order={1}>Set a new password</Title>
        {secret ? (
          <Reset key={secret} token={secret} />
        ) : (
          <Text size="sm">Open the whole link that an admin gave you. This page does not keep it across a reload.</Text>
        )}
      </Stack>
    </Paper>
  );
}

function Reset({ token }: { token: string }) {
  const [, navigate] = useLocation();
  const link = useQuery({
    queryKey: ['reset-link', token],
    queryFn: () => server.accounts.checkResetLink(token).catch(rethrowForPlayer),
    staleTime: Infinity,
    gcTime: 0,
  });
  async function reset(login: { username: string; password: string }): Promise<void> {
    try {
      becomePlayer(await server.accounts.resetLogin({ token, ...login }));
    } catch (error) {
      if (isExpired(error)) await link.refetch();
      rethrowForPlayer(error);
    }
    notifications.show({ message: 'Your password is set, and you are signed in.' });
    navigate('/', { replace: true });
  }
  if (isExpired(link.error))
    return (
      <Text size="sm" role="alert">
        <b>This link no longer works.</b> It has been used, has expired, or was replaced by a newer one. If you set a
        password with it, sign in from the account menu. Otherwise ask an admin for another.
      </Text>
    );
  return (
    <QueryView query={link}>
      {({ player }) => (
        <Form label="Set a new password" fields={['username', 'password']} onSubmit={reset}>
          {({ field, isPending }) => (
            <>
              <Text size="sm">
                This link is for{' '}
                <b>
                  <PlayerName player={player} tag />
                </b>
                , and works once. It signs you in here, and out on every other device.
              </Text>
              <GuestWarning becoming={player.id} />
              <UsernameField {...field('username')} defaultValue={player.username ?? ''} />
              <NewPasswordField {...field('password')} label="New password" />
              <Button type="submit" loading={isPending}>
                Set the password
              </Button>
            </>
          )}
        </Form>
      )}
    </QueryView>
  );
}
