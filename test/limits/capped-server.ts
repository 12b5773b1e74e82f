import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Workspace } from '../../apps/cli/test/workspace';
import { until } from '../games';
import { openSocket } from '../socket';
import type { Request } from './requests';

const ADMIN = 'admin-token-for-limits-0123456789abcdef';

/** The cap holds for each thread. */
export const CAPPED = {
  NODE_OPTIONS: '--max-old-space-size=160',
  OUTFLANK_ADMIN_TOKEN: ADMIN,
  OUTFLANK_RATE_LIMIT: 'off',
};

export async function startCappedServer(workspace: Workspace) {
  const { url } = await workspace.serve();
  const tokens = { admin: ADMIN, player: '' };

  /** On a connection of its own, since a refusal may close it. */
  async function send({ path, body, headers, as }: Request, method = body === undefined ? 'GET' : 'POST') {
    const bytes = typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
    const authorization = as && { authorization: `Bearer ${tokens[as]}` };
    const all = { connection: 'keep-alive', 'content-type': 'application/json', ...authorization, ...headers };
    const sent = httpRequest(url + path, { method, headers: all, agent: false });
    const answer = await new Promise<{ status: number; text: string }>((resolve, reject) => {
      sent.on('error', reject).end(bytes);
      sent.on('response', (got) => text(got).then((text) => resolve({ status: got.statusCode ?? 0, text }), reject));
    }).finally(() => sent.destroy());
    return { ...answer, body: JSON.parse(answer.text) };
  }

  tokens.player = (await send({ path: '/v1/players', body: { name: 'Ada' } })).body.token;
  const listed = { extends: 'standard', options: ['opening-list'] };
  const published = await send({ path: '/v1/variants/listed', body: listed, as: 'admin' }, 'PUT');
  if (published.status !== 201) throw new Error(published.text);

  const openAsPlayer = () => openSocket({ url }, { token: tokens.player });

  return {
    send,
    openSocket: openAsPlayer,
    /** On a socket of its own, since a refusal may close it. */
    async replyTo(message: string) {
      const socket = await openAsPlayer();
      socket.ws.send(message);
      const reply = () => socket.messages.find(({ type }) => type === 'answer' || type === 'error');
      await until(reply);
      await socket.close();
      return reply();
    },
    /** In a new game. It throws unless the move is made. */
    async playAMove() {
      const post = async (path: string, body: object) => (await send({ path, body, as: 'player' })).body.state;
      const { id } = await post('/v1/games', { seat: 'black' });
      await post(`/v1/games/${id}/join`, {});
      const state = await post(`/v1/games/${id}/play`, { move: 'f5' });
      if (state?.ply !== 1) throw new Error('The server no longer plays a move.');
    },
  };
}
