import { Box, Button, Menu, Text } from '@mantine/core';
import { isolated } from '@outflank/safe-text';
import { BookOpen, KeyRound, LogIn, LogOut, User, UserPen } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { Confirm } from '../shell/confirm';
import { STAFF_SECTIONS } from '../shell/sections';
import { useOtherTheme } from '../shell/use-other-theme';
import { askForLogin } from './login-request';
import { forgetPlayer, usePlayer } from './player';
import { PlayerName } from './player-name';
import { signOutPlayer } from './sign-out';
import { signOut, useStaff } from './staff';

export function AccountMenu() {
  const me = usePlayer();
  const name = isolated(me?.name ?? '');
  const { role } = useStaff();
  const theme = useOtherTheme();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="subtle" color="gray" px={8} aria-label={me ? `Account: ${name}` : 'Account'}>
            <User size={18} />
            {me && (
              <Text component="span" size="sm" ml={6} maw="8rem" truncate visibleFrom="sm">
                {name}
              </Text>
            )}
          </Button>
        </Menu.Target>
        <Menu.Dropdown maw="18rem">
          {me && (
            <>
              <Menu.Item component={Link} href={`/players/${me.id}`} fw={600} styles={{ itemLabel: { minWidth: 0 } }}>
                <PlayerName player={me} tag />
              </Menu.Item>
              <Menu.Item component={Link} href="/account" leftSection={<UserPen size={16} />}>
                My account
              </Menu.Item>
            </>
          )}
          {!me?.username && (
            <>
              <Menu.Item leftSection={<KeyRound size={16} />} onClick={() => askForLogin()}>
                {me ? 'Keep my games with a login' : 'Create a login'}
              </Menu.Item>
              <Menu.Item leftSection={<LogIn size={16} />} onClick={() => askForLogin('sign-in')}>
                Sign in
              </Menu.Item>
            </>
          )}
          {me && (
            <Menu.Item
              leftSection={<LogOut size={16} />}
              onClick={() => (me.username ? signOutPlayer(me) : setAsking(true))}
            >
              {me.username ? 'Sign out' : 'Play as someone else'}
            </Menu.Item>
          )}
          <Menu.Divider />
          <Menu.Item hiddenFrom="xs" leftSection={<theme.Icon size={16} />} onClick={theme.choose}>
            {theme.label}
          </Menu.Item>
          <Menu.Item component="a" href="/docs" leftSection={<BookOpen size={16} />}>
            API reference
          </Menu.Item>
          <Box hiddenFrom="md">
            <Menu.Divider />
            {STAFF_SECTIONS.map(({ href, label }) => (
              <Menu.Item key={href} component={Link} href={href}>
                {label}
              </Menu.Item>
            ))}
          </Box>
          {role && (
            <Menu.Item leftSection={<LogOut size={16} />} onClick={signOut}>
              Sign out as {role}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <Confirm
        opened={isAsking}
        action="Play as someone else"
        onConfirm={forgetPlayer}
        onClose={() => setAsking(false)}
      >
        This browser forgets {name}, who has no login, and so cannot move in their games again.
      </Confirm>
    </>
  );
}
