import { Activity, lazy, Suspense, useState, type ReactNode } from 'react';
import { Loading } from '../shell/states';
import type { SignInProps } from './sign-in';
import { useRefusedRole, useStaff } from './staff';

const SignIn = lazy(async () => ({ default: (await import('./sign-in')).SignIn }));

/** If the key stops working, the page is only hidden, so that it is as it was left once a new key is given. */
export function RequireRole({ children, ...props }: SignInProps & { readonly children: ReactNode }) {
  const { role } = useStaff();
  const isSignedOut = useRefusedRole() === null && role === null;
  const isAllowed = role === 'admin' || role === props.needs;
  const [isOpen, setOpen] = useState(isAllowed);
  if (isOpen ? isSignedOut : isAllowed) setOpen(isAllowed);
  return (
    <>
      {isOpen && <Activity mode={isAllowed ? 'visible' : 'hidden'}>{children}</Activity>}
      {!isAllowed && (role !== null || !props.isNested) && (
        <Suspense fallback={<Loading />}>
          <SignIn {...props} />
        </Suspense>
      )}
    </>
  );
}
