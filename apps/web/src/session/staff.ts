import type { OutflankClient } from '@outflank/client';
import { useMemo } from 'react';
import { forgetSql } from '../analytics/sql/draft';
import { server } from './server';
import { StoredValue, useStored } from './stored-value';

export type Role = 'admin' | 'analyst';

const key = new StoredValue<{ readonly token: string; readonly role: Role } | null>('key', null);

/** Throws unless the server knows it as an admin's or an analyst's. */
export async function signIn(token: string): Promise<Role> {
  const { role } = await server.with({ token }).call((http) => http.GET('/v1/keys/me'), { expect: 'role' });
  key.set({ token, role });
  return role;
}

export function signOut(): void {
  key.set(null);
  forgetSql();
}

export const onKeyChange = key.subscribe;

/** The admin's or analyst's key that this browser holds. Without one, `role` is null and `client` has no token. */
export function useStaff(): { readonly role: Role | null; readonly client: OutflankClient } {
  const held = useStored(key);
  return useMemo(() => {
    const send = async (request: Request): Promise<Response> => {
      const response = await fetch(request);
      if (response.status === 401) signOut();
      return response;
    };
    return held
      ? { role: held.role, client: server.with({ token: held.token, fetch: send }) }
      : { role: null, client: server };
  }, [held]);
}
