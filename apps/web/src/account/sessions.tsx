import { Button, Group, Stack, Text } from '@mantine/core';
import type { OutflankClient } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useMutation, useQuery } from '@tanstack/react-query';
import { noteRefusal, type LocalPlayer } from '../session/player';
import { rethrowForPlayer } from '../session/player-words';
import { server } from '../session/server';
import { signOutPlayer } from '../session/sign-out';
import { notifyFailure, QueryView } from '../shell/states';
import { describeTime } from '../shell/words';

type Call<T> = (accounts: OutflankClient['accounts']) => Promise<T>;

export function Sessions({ me }: { me: LocalPlayer }) {
  const send = <T,>(call: Call<T>): Promise<T> =>
    call(server.with({ token: me.token }).accounts).catch((error: unknown) => {
      noteRefusal(me, error);
      return rethrowForPlayer(error);
    });
  const query = useQuery({ queryKey: ['sessions', me.id], queryFn: () => send((accounts) => accounts.sessions()) });
  const { mutate: end, isPending } = useMutation({
    mutationFn: (call: Call<void>) => send(call),
    onError: notifyFailure,
    onSettled: () => query.refetch(),
  });
  return (
    <QueryView query={query}>
      {({ sessions }) => (
        <>
          <Stack component="ul" gap="xs" m={0} p={0}>
            {sessions.map(({ id, device, createdAt, current }) => (
              <Group component="li" key={id} justify="space-between" wrap="nowrap">
                <div style={{ overflowWrap: 'anywhere' }}>
                  <Text size="sm" fw={550}>
                    {isolated(device ?? 'Unknown device')}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {current ? 'This device, since' : 'Since'} {describeTime(createdAt)}
                  </Text>
                </div>
                <Button
                  size="xs"
                  variant="default"
                  flex="none"
                  disabled={isPending}
                  onClick={() => (current ? signOutPlayer(me) : end((accounts) => accounts.endSession(id)))}
                >
                  {current ? 'Sign out' : 'End'}
                </Button>
              </Group>
            ))}
          </Stack>
          {sessions.length > 1 && (
            <div>
              <Button
                variant="default"
                disabled={isPending}
                onClick={() => end((accounts) => accounts.endOtherSessions())}
              >
                End all others
              </Button>
            </div>
          )}
        </>
      )}
    </QueryView>
  );
}
