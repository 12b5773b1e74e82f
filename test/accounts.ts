import { randomUUID } from 'node:crypto';
import { ADMIN_TOKEN, type TestNode } from './server';

export const PASSWORD = 'four corners and an edge';

export const setLogin = (node: TestNode, token: string, body: object) =>
  node.call('PUT', '/v1/players/me/login', { token, body });

/** A new player with a login. */
export async function member(node: TestNode, name = 'Ada', username = `user-${randomUUID()}`) {
  const { id, token } = await node.player(name);
  const { status, text } = await setLogin(node, token, { username, password: PASSWORD });
  if (status !== 200) throw new Error(`Setting a login answered ${status}: ${text}`);
  return { id, name, token, username, password: PASSWORD };
}

export const signIn = (
  node: TestNode,
  { username, password }: { username: string; password: string },
  headers?: Record<string, string>,
) => node.call('POST', '/v1/sessions', { body: { username, password }, headers });

/** What `GET /v1/players/me` answers to each token. */
export const statusesOf = (node: TestNode, ...tokens: string[]) =>
  Promise.all(tokens.map(async (token) => (await node.call('GET', '/v1/players/me', { token })).status));

export const resetTokenFor = async (node: TestNode, playerId: string): Promise<string> =>
  (await node.post(`/v1/players/${playerId}/reset-link`, ADMIN_TOKEN)).token;

export const useReset = (node: TestNode, body: object) => node.call('POST', '/v1/resets', { body });
