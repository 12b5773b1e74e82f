import type { ModalProps } from '@mantine/core';
import { useSyncExternalStore } from 'react';
import { loginRequest } from './login-request';

/** Props for a dialog over which the login dialog may open, so that it leaves the keyboard to that one. */
export function useUnderLogin(): Pick<ModalProps, 'closeOnEscape' | 'trapFocus'> {
  const isOnTop = useSyncExternalStore(loginRequest.subscribe, loginRequest.get) === null;
  return { closeOnEscape: isOnTop, trapFocus: isOnTop };
}
