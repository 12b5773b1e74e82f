import type { TestNode } from '../../../test/server';

export interface Member {
  id: string;
  name: string;
  token: string;
}

/** Players with a login. */
export function newMembers(node: TestNode, count: number): Promise<Member[]> {
  const join = async (index: number) => {
    const player = await node.player(`Member ${index}`);
    const body = { username: player.id, password: 'a long enough password' };
    const { status, text } = await node.call('PUT', '/v1/players/me/login', { token: player.token, body });
    if (status !== 200) throw new Error(text);
    return player;
  };
  return Promise.all(Array.from({ length: count }, (_, index) => join(index)));
}

/** A rated game of two seats, which the second player resigns at once. */
export async function playRated(node: TestNode, [black, white]: Member[], options: object = {}) {
  const { id } = await node.game({ black, white }, { rated: true, ...options });
  return (await node.post(`/v1/games/${id}/resign`, white.token, {})).state;
}
