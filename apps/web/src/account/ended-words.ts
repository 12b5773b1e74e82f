import { endedSession } from '../session/player';
import { useStored } from '../session/stored-value';

const FOR_LOGIN = {
  cause: 'The session was ended from another device, by a new password or by an admin.',
  signIn: 'Sign in again',
  asGuest: 'Go on as a guest',
};

const FOR_GUEST = {
  cause:
    'The server no longer knows the guest who played here. If a reset link gave you a login, sign in to find your games. Otherwise the guest may have been erased.',
  signIn: 'Sign in',
  asGuest: 'Go on as a new guest',
};

/** What to tell somebody whose session on this device has ended. Null for anybody else. */
export function useEndedWords(): typeof FOR_LOGIN | null {
  const ended = useStored(endedSession);
  return ended && (ended.username ? FOR_LOGIN : FOR_GUEST);
}
