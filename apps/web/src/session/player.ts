import { OutflankError, type OutflankClient } from '@outflank/client';
import { server } from './server';
import { Stored, useStored } from './stored';

export interface Me {
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

const player = new Stored<Me | null>('player', null);

/** The name that this browser's player gets when one is first needed. */
export const wantedName = new Stored('name', '');
export const GUEST_NAME = `Guest ${1000 + Math.floor(Math.random() * 9000)}`;

/** Null until they first play. */
export const usePlayer = (): Me | null => useStored(player);

export const forgetPlayer = (): void => player.set(null);

type Act<T> = (client: OutflankClient, me: Me) => Promise<T>;

/** Acts as whoever is `kept`. They are registered first if there is nobody, or if the server no longer knows them. */
function actingAs(kept: Stored<Me | null>, nameNow: () => string): <T>(act: Act<T>) => Promise<T> {
  let registering: Promise<Me> | null = null;
  const register = (): Promise<Me> =>
    (registering ??= server.players
      .register(nameNow())
      .then((me) => (kept.set(me), me))
      .finally(() => (registering = null)));
  return async (act) => {
    const as = (me: Me) => act(server.with({ token: me.token }), me);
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

const asVisitor = actingAs(new Stored<Me | null>('visitor', null), () => 'Visitor');

/** For what needs any token at all, and should not use up a newcomer's chance to choose a name. */
export const asAnyone = <T>(act: Act<T>): Promise<T> => (player.get() ? asPlayer : asVisitor)(act);

export async function erasePlayer(): Promise<void> {
  await asPlayer((client) => client.players.eraseMe());
  wantedName.set('');
  forgetPlayer();
}
