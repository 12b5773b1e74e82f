import type { OutflankClient } from '@outflank/client';
import { asPlayer, updatePlayer } from '../session/player';

export const setLogin = (login: Parameters<OutflankClient['accounts']['setLogin']>[0]): Promise<void> =>
  asPlayer(async ({ accounts }, me) => updatePlayer(me, { username: (await accounts.setLogin(login)).username }));
