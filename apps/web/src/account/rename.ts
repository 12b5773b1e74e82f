import { asPlayer, updatePlayer } from '../session/player';

export const renameMe = (name: string): Promise<void> =>
  asPlayer(async ({ players }, me) => {
    if (name !== me.name) updatePlayer(me, { name: (await players.rename('me', name)).name ?? name });
  });
