import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { asPlayer, forgetPlayer } from '../session/player';
import { Confirm } from '../shell/confirm';

export function Erase() {
  const [isAsking, setAsking] = useState(false);
  const [, navigate] = useLocation();
  async function erase(): Promise<void> {
    await asPlayer(({ players }) => players.eraseMe());
    forgetPlayer();
    navigate('/');
  }
  return (
    <>
      <Text size="sm">
        This removes your name, your login and every session. Your games stay, with no name on them.
      </Text>
      <div>
        <Button variant="default" c="var(--mantine-color-error)" onClick={() => setAsking(true)}>
          Erase my account
        </Button>
      </div>
      <Confirm opened={isAsking} action="Erase my account" onConfirm={erase} onClose={() => setAsking(false)}>
        You leave your unfinished games, and can never play as this player again. It cannot be undone.
      </Confirm>
    </>
  );
}
