import { ObservedValue } from './observed-value';

export type LoginForm = 'create' | 'sign-in';

export interface LoginRequest {
  readonly form: LoginForm;
  /** Completes "You need a login to", such as `play rated games`. */
  readonly to?: string | undefined;
}

/** Null while the login dialog is closed. */
export const loginRequest = new ObservedValue<LoginRequest | null>(null);

/** Opens the dialog over the present page. `usePlayer()` has a `username` once it has succeeded. */
export const askForLogin = (form: LoginForm = 'create'): void => loginRequest.set({ form });
