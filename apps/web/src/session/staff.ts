import type { OutflankClient } from '@outflank/client';
import { useMemo } from 'react';
import { forgetSql } from '../analytics/sql/draft';
import { server } from './server';
import { StoredValue, useStored } from './stored-value';

export type Role = 'admin' | 'analyst';

const key = new StoredValue<{ readonly token: string; readonly role: Role } | null>('key', null);
const refusedRole = new StoredValue<Role | null>('refusedKey', null);

/** Throws unless the server knows it as an admin's or an analyst's. */
export async function signIn(token: string): Promise<Role> {
  const { role } = await server.with({ token }).keys.me();
  key.set({ token, role });
  refusedRole.set(null);
  return role;
}

export function signOut(): void {
  key.set(null);
  forgetSql();
}

export const onKeyChange = key.subscribe;

/** The role of the key that this browser held until the server refused it. Null once another is given. */
export const useRefusedRole = (): Role | null => useStored(refusedRole);

/** The admin's or analyst's key that this browser holds. Without one, `role` is null and `client` has no token. */
export function useStaff(): { readonly role: Role | null; readonly token?: string; readonly client: OutflankClient } {
  const held = useStored(key);
  return useMemo(() => {
    if (!held) return { role: null, client: server };
    const send = async (request: Request): Promise<Response> => {
      const response = await fetch(request);
      // A late answer to an old key must not sign out the one that replaced it.
      if (response.status === 401 && key.get()?.token === held.token) {
        refusedRole.set(held.role);
        signOut();
      }
      return response;
    };
    return { ...held, client: server.with({ token: held.token, fetch: send }) };
  }, [held]);
}
