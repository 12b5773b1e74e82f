import { Alert } from '@mantine/core';
import { isolated } from '@outflank/safe-text';
import { usePlayer } from '../session/player';

/** Says what a guest loses when this browser becomes another player. `becoming` is that player's id, if it is known. */
export function GuestWarning({ becoming }: { becoming?: string }) {
  const me = usePlayer();
  if (!me || me.username || me.id === becoming) return null;
  return (
    <Alert color="yellow" p="sm">
      This browser plays as the guest <b>{isolated(me.name)}</b>, and forgets them if you go on. Their games and
      tournament entries do not come with you, and nobody can move in them again. To keep them, create a login for that
      guest first.
    </Alert>
  );
}
