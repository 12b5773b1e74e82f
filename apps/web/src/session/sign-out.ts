import { notifyFailure } from '../shell/states';
import { forgetPlayer, isUnknownToken, type LocalPlayer } from './player';
import { server } from './server';

export async function endSessionOf({ token }: LocalPlayer): Promise<void> {
  try {
    await server.with({ token }).accounts.signOut();
  } catch (error) {
    if (!isUnknownToken(error))
      notifyFailure('This browser has forgotten the session, but the server did not end it. End it under My account.');
  }
}

/** The browser forgets first, so that a shared device is safe even while the server is out of reach. */
export function signOutPlayer(me: LocalPlayer): void {
  forgetPlayer();
  void endSessionOf(me);
}
