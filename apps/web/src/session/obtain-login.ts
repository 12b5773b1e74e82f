import { loginRequest } from './login-request';
import { endedSession, player } from './player';

/** Asks for a login unless the player has one, and tells whether they then do. `to` is as in `LoginRequest`. */
export function obtainLogin(to?: string): Promise<boolean> {
  if (player.get()?.username) return Promise.resolve(true);
  loginRequest.set({ form: endedSession.get() === null ? 'create' : 'sign-in', to });
  return new Promise((resolve) => {
    const stop = loginRequest.subscribe(() => {
      if (loginRequest.get()) return;
      stop();
      resolve(Boolean(player.get()?.username));
    });
  });
}
