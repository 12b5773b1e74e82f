import { Alert, Button, Code, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { messageOf } from '../shell/states';
import { useTitle } from '../shell/title';
import { signIn, useRefusedRole, useStaff, type Role } from './staff';

export interface SignInProps {
  readonly needs: Role;
  readonly title: string;
  /** For a part of an analyst's page. That page has the main heading, and asks for a key if there is none. */
  readonly isNested?: boolean;
}

function describeRefusal(error: unknown): string {
  if (error instanceof OutflankError && error.status === 403) return "This is a player's token.";
  const isUnknown = error instanceof TypeError || (error instanceof OutflankError && error.status === 401);
  return isUnknown ? 'The server does not know this token.' : messageOf(error);
}

/** Why somebody who had signed in is asked again. */
function describeCause(role: Role | null, refusedRole: Role | null): string | null {
  if (role !== null) return "This needs an admin's key, and yours is an analyst's.";
  if (refusedRole === null) return null;
  return `The server does not accept your ${refusedRole}'s key any more: it was revoked or replaced. Give another to go on where you were.`;
}

export function SignIn({ needs, title, isNested }: SignInProps) {
  useTitle(title);
  const cause = describeCause(useStaff().role, useRefusedRole());
  const [token, setToken] = useState('');
  const signing = useMutation({ mutationFn: () => signIn(token.trim()) });
  const error = signing.isError ? describeRefusal(signing.error) : signing.isSuccess && "This is an analyst's token.";
  return (
    <Paper
      component="form"
      maw="28rem"
      w="100%"
      mx="auto"
      mt="8vh"
      p="lg"
      onSubmit={(event) => {
        event.preventDefault();
        signing.mutate();
      }}
    >
      <Stack>
        <Title order={isNested ? 2 : 1}>{title}</Title>
        {cause && <Alert color="yellow">{cause}</Alert>}
        <Text size="sm" c="dimmed">
          {needs === 'admin' ? 'This is for admins.' : 'This is for analysts, who get a key from an admin.'} On the
          server&apos;s machine, <Code>outflank keys admin-token</Code> prints the admin&apos;s token.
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
