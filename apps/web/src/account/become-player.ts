import type { Schemas } from '@outflank/client';
import { endedSession, player } from '../session/player';
import { endSessionOf } from '../session/sign-out';

/** Makes this browser act as the player who has just signed in, and ends the session of any login that it replaces. */
export function becomePlayer({ token, player: { id, name, username } }: Schemas['SignedInDto']): void {
  const former = player.get();
  player.set({ id, name: name ?? 'Anonymous', token, username });
  endedSession.set(null);
  if (former?.username) void endSessionOf(former);
}
