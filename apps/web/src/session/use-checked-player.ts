import { useQuery } from '@tanstack/react-query';
import { noteRefusal, player, updatePlayer, usePlayer, type LocalPlayer } from './player';
import { server } from './server';

export const RECHECK = { staleTime: 5000, refetchInterval: 60_000 };

async function refresh(me: LocalPlayer): Promise<null> {
  try {
    const { name, username } = await server.with({ token: me.token }).players.me();
    // A change made here meanwhile is newer than this answer.
    if (player.get() === me) updatePlayer(me, { name: name ?? me.name, username, isSuspended: false });
    return null;
  } catch (error) {
    noteRefusal(me, error);
    throw error;
  }
}

/** Keeps this browser's player as the server knows them, and gives them only while their token works. */
export function useCheckedPlayer(): LocalPlayer | null {
  const me = usePlayer();
  useQuery({
    queryKey: ['token', me?.id, me?.token],
    queryFn: () => me && refresh(me),
    enabled: me !== null,
    ...RECHECK,
  });
  return me?.isSuspended ? null : me;
}
