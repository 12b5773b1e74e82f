import { OutflankError, type OutflankClient } from '@outflank/client';
import { rethrowForPlayer } from './player-words';
import { server } from './server';
import { StoredValue, useStored } from './stored-value';

export interface LocalPlayer {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  /** A guest has none. */
  readonly username?: string | null;
}

const player = new StoredValue<LocalPlayer | null>('player', null);

/** The name that this browser's player gets when one is first needed. */
export const wantedName = new StoredValue('name', '');
export const GUEST_NAME = `Guest ${1000 + Math.floor(Math.random() * 9000)}`;

/** Null until they first play. */
export const usePlayer = (): LocalPlayer | null => useStored(player);

export const forgetPlayer = (): void => player.set(null);

type Act<T> = (client: OutflankClient, me: LocalPlayer) => Promise<T>;

/** Acts as the player in `kept`. One is registered first if there is none, or if the server no longer knows them. */
function actingAs(kept: StoredValue<LocalPlayer | null>, nameNow: () => string): <T>(act: Act<T>) => Promise<T> {
  let registering: Promise<LocalPlayer> | null = null;
  const register = (): Promise<LocalPlayer> =>
    (registering ??= server.players
      .register(nameNow())
      .then((me) => (kept.set(me), me))
      .finally(() => (registering = null)));
  return async (act) => {
    const as = (me: LocalPlayer) => act(server.with({ token: me.token }), me).catch(rethrowForPlayer);
    const known = kept.get();
    try {
      if (known) return await as(known);
    } catch (error) {
      if (!(error instanceof OutflankError) || error.status !== 401) throw error;
    }
    return as(await register());
  };
}

export const asPlayer = actingAs(player, () => wantedName.get().trim() || GUEST_NAME);

const asVisitor = actingAs(new StoredValue<LocalPlayer | null>('visitor', null), () => 'Visitor');

/** For calls that need any token. It avoids registering the player before a newcomer has chosen a name. */
export const asAnyone = <T>(act: Act<T>): Promise<T> => (player.get() ? asPlayer : asVisitor)(act);

export async function erasePlayer(): Promise<void> {
  await asPlayer((client) => client.players.eraseMe());
  wantedName.set('');
  forgetPlayer();
}
