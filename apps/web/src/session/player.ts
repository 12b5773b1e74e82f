import { OutflankError, type OutflankClient } from '@outflank/client';
import { askForLogin } from './login-request';
import { rethrowForPlayer } from './player-words';
import { server } from './server';
import { StoredValue, useStored } from './stored-value';

export interface LocalPlayer {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  /** A guest has none. */
  readonly username?: string | null;
  readonly isSuspended?: boolean;
}

export const player = new StoredValue<LocalPlayer | null>('player', null);

/** Set when the server refuses this browser's token, until somebody signs in or chooses to be a new guest. */
export const endedSession = new StoredValue<Pick<LocalPlayer, 'username'> | null>('endedSession', null);

/** The name that this browser's player gets when one is first needed. */
export const wantedName = new StoredValue('name', '');
export const GUEST_NAME = `Guest ${1000 + Math.floor(Math.random() * 9000)}`;

/** Null until they first play or sign in. */
export const usePlayer = (): LocalPlayer | null => useStored(player);

/** The token of this tab's socket. A suspended player follows and watches without one. */
export function usePlayerToken(): string | undefined {
  const me = usePlayer();
  return me?.isSuspended ? undefined : me?.token;
}

export function forgetPlayer(): void {
  player.set(null);
  endedSession.set(null);
  wantedName.set('');
}

/** Does nothing if the browser has changed players since `me` was read. */
export function updatePlayer({ token }: LocalPlayer, change: Partial<LocalPlayer>): void {
  const now = player.get();
  if (now?.token !== token) return;
  const changed = { ...now, ...change };
  if (JSON.stringify(changed) !== JSON.stringify(now)) player.set(changed);
}

export const isUnknownToken = (error: unknown): boolean =>
  error instanceof OutflankError && error.code === 'unauthenticated';

/** Records what a refusal of the player's token says about them. */
export function noteRefusal(me: LocalPlayer, error: unknown): void {
  if (error instanceof OutflankError && error.code === 'suspended') updatePlayer(me, { isSuspended: true });
  const now = player.get();
  if (!isUnknownToken(error) || now?.token !== me.token) return;
  forgetPlayer();
  endedSession.set({ username: now.username ?? null });
}

type Act<T> = (client: OutflankClient, me: LocalPlayer) => Promise<T>;

/** Acts as the player in `kept`. If there is nobody, or the server refuses their token, it registers a guest. */
function actingAs(kept: StoredValue<LocalPlayer | null>, newName: () => string): <T>(act: Act<T>) => Promise<T> {
  let registering: Promise<LocalPlayer> | null = null;
  async function register(): Promise<LocalPlayer> {
    const before = kept.get()?.token;
    const guest = await server.players.register(newName());
    // Another tab may have signed in meanwhile.
    const now = kept.get();
    if (now && now.token !== before) return now;
    kept.set(guest);
    return guest;
  }
  return async (act) => {
    const as = (me: LocalPlayer) =>
      act(server.with({ token: me.token }), me).catch((error: unknown) => {
        noteRefusal(me, error);
        return rethrowForPlayer(error);
      });
    const known = kept.get();
    try {
      if (known) return await as(known);
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
    }
    const now = kept.get();
    if (now && now.token !== known?.token) {
      // What was meant for one player must not be done to another's login.
      if (now.username && now.id !== known?.id) throw new Error('Somebody else has signed in on this device.');
      return as(now);
    }
    return as(await (registering ??= register().finally(() => (registering = null))));
  };
}

/** Somebody whose session has ended is never made a new guest without being asked. */
function newGuestName(): string {
  if (endedSession.get() === null) return wantedName.get().trim() || GUEST_NAME;
  askForLogin('sign-in');
  throw new Error('You have been signed out on this device.');
}

export const asPlayer = actingAs(player, newGuestName);

const asVisitor = actingAs(new StoredValue<LocalPlayer | null>('visitor', null), () => 'Visitor');

/** For calls that need any token. It avoids registering the player before a newcomer has chosen a name. */
export const asAnyone = <T>(act: Act<T>): Promise<T> => (player.get() ? asPlayer : asVisitor)(act);
