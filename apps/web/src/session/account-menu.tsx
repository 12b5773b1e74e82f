import { Box, Button, Menu, Text } from '@mantine/core';
import { isolated } from '@outflank/safe-text';
import { BookOpen, Eraser, LogOut, User, UserPen } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { Confirm } from '../shell/confirm';
import { STAFF_SECTIONS } from '../shell/sections';
import { useOtherTheme } from '../shell/use-other-theme';
import { asPlayer, forgetPlayer, usePlayer } from './player';
import { signOut, useStaff } from './staff';

export function AccountMenu() {
  const me = usePlayer();
  const name = isolated(me?.name ?? '');
  const { role } = useStaff();
  const theme = useOtherTheme();
  const [asking, setAsking] = useState<'forget' | 'erase' | null>(null);
  const close = (): void => setAsking(null);
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="subtle" color="gray" px={8} aria-label={me ? `Account: ${name}` : 'Account'}>
            <User size={18} />
            {me && (
              <Text component="span" size="sm" ml={6} maw="10rem" truncate visibleFrom="sm">
                {name}
              </Text>
            )}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {me && (
            <>
              <Menu.Item leftSection={<UserPen size={16} />} onClick={() => setAsking('forget')}>
                Play as someone else
              </Menu.Item>
              <Menu.Item leftSection={<Eraser size={16} />} onClick={() => setAsking('erase')}>
                Erase my name
              </Menu.Item>
            </>
          )}
          {role && (
            <Menu.Item leftSection={<LogOut size={16} />} onClick={signOut}>
              Sign out as {role}
            </Menu.Item>
          )}
          <Menu.Item component="a" href="/docs" leftSection={<BookOpen size={16} />}>
            API reference
          </Menu.Item>
          <Menu.Item hiddenFrom="xs" leftSection={<theme.Icon size={16} />} onClick={theme.choose}>
            {theme.label}
          </Menu.Item>
          <Box hiddenFrom="md">
            <Menu.Divider />
            {STAFF_SECTIONS.map(({ href, label }) => (
              <Menu.Item key={href} component={Link} href={href}>
                {label}
              </Menu.Item>
            ))}
          </Box>
        </Menu.Dropdown>
      </Menu>
      <Confirm opened={asking === 'forget'} action="Play as someone else" onConfirm={forgetPlayer} onClose={close}>
        This browser forgets {name}, and cannot move in their games again.
      </Confirm>
      <Confirm opened={asking === 'erase'} action="Erase my name" onConfirm={() => asPlayer(({ players }) => players.eraseMe()).then(forgetPlayer)} onClose={close}>
        Your games stay, with no name on them, and you cannot move in them again.
      </Confirm>
    </>
  );
}
