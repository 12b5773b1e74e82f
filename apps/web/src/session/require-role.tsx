import { Button, Code, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../shell/states';
import { useTitle } from '../shell/title';
import { signIn, useStaff, type Role } from './staff';

interface Props {
  readonly needs: Role;
  readonly title: string;
}

export function RequireRole({ children, ...props }: Props & { readonly children: ReactNode }) {
  const { role } = useStaff();
  return role === 'admin' || role === props.needs ? children : <SignIn {...props} />;
}

function describeRefusal(error: unknown): string {
  if (error instanceof OutflankError && error.status === 403) return "This is a player's token.";
  const isUnknown = error instanceof TypeError || (error instanceof OutflankError && error.status === 401);
  return isUnknown ? 'The server does not know this token.' : messageOf(error);
}

function SignIn({ needs, title }: Props) {
  useTitle(title);
  const [token, setToken] = useState('');
  const signing = useMutation({ mutationFn: () => signIn(token.trim()) });
  const error = signing.isError ? describeRefusal(signing.error) : signing.isSuccess && "This is an analyst's token.";
  return (
    <Paper
      component="form"
      maw="28rem"
      mx="auto"
      mt="8vh"
      p="lg"
      onSubmit={(event) => {
        event.preventDefault();
        signing.mutate();
      }}
    >
      <Stack>
        <Title order={1}>{title}</Title>
        <Text size="sm" c="dimmed">
          This is for {needs === 'admin' ? 'admins' : 'analysts and admins'}. On the server&apos;s machine,{' '}
          <Code>outflank keys admin-token</Code> prints the admin&apos;s token.
        </Text>
        <PasswordInput
          label={needs === 'admin' ? 'Admin token' : 'Analyst or admin token'}
          description="This browser keeps it until you sign out."
          value={token}
          error={error}
          onChange={({ currentTarget }) => setToken(currentTarget.value)}
        />
        <Button type="submit" loading={signing.isPending} disabled={token.trim() === ''}>
          Sign in
        </Button>
      </Stack>
    </Paper>
  );
}
