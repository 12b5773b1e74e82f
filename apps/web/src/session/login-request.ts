import { ObservedValue } from './observed-value';

export type LoginForm = 'create' | 'sign-in';

/** The form that the login dialog shows, or null while it is closed. */
export const loginRequest = new ObservedValue<LoginForm | null>(null);

/** Opens the dialog over the present page. `usePlayer()` has a `username` once it has succeeded. */
export const askForLogin = (form: LoginForm = 'create'): void => loginRequest.set(form);
