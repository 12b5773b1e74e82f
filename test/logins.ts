import { randomUUID } from 'node:crypto';
import type { TestNode } from './server';

/** A new player who has a login. */
export async function playerWithLogin(node: TestNode, name = 'Ada') {
  const player = await node.player(name);
  const body = { username: `u${randomUUID().slice(0, 8)}`, password: 'a long enough password' };
  const { status, text } = await node.call('PUT', '/v1/players/me/login', { token: player.token, body });
  if (status >= 300) throw new Error(`A login was refused: ${text}`);
  return player;
}
