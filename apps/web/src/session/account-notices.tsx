import { lazy, Suspense, useSyncExternalStore } from 'react';
import { ErrorBoundary } from '../shell/error-boundary';
import { loginRequest } from './login-request';
import { endedSession, usePlayer } from './player';
import { useStored } from './stored-value';
import { useCheckedPlayer } from './use-checked-player';

const LoginDialog = lazy(async () => ({ default: (await import('../account/login-dialog')).LoginDialog }));
const LockedOut = lazy(async () => ({ default: (await import('../account/locked-out')).LockedOut }));

/** What any page may have to say about the player's account, or to ask. */
export function AccountNotices() {
  useCheckedPlayer();
  const request = useSyncExternalStore(loginRequest.subscribe, loginRequest.get);
  const isEnded = useStored(endedSession) !== null;
  const isSuspended = usePlayer()?.isSuspended;
  return (
    <ErrorBoundary place="">
      <Suspense>{(isEnded || isSuspended) && <LockedOut />}</Suspense>
      <Suspense>{request && <LoginDialog request={request} />}</Suspense>
    </ErrorBoundary>
  );
}
