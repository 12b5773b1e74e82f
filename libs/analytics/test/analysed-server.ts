import { importGames } from '@outflank/archive';
import { Projections } from '@outflank/event-store';
import { fileInMemory } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import { twoPlayers } from '../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../test/server';

/** A server with two players, whose analytics catch up with the log before each query. */
export async function startAnalysedServer() {
  const server = await startTestServer();
  const seats = await twoPlayers(server);
  const catchUp = () => server.app.get(Projections).catchUp('analytics');
  const call = async (path: string) => {
    await catchUp();
    return server.call('GET', `/v1/analytics/${path}`, { token: ADMIN_TOKEN });
  };
  return {
    ...server,
    seats,
    catchUp,
    tryQuery: call,
    async query(path: string) {
      const { status, body, text } = await call(path);
      if (status !== 200) throw new Error(text);
      return body;
    },
    async rows(sql: string, values: unknown[] = []) {
      await catchUp();
      return (await server.database.pool.query(sql, values)).rows;
    },
    /** A live game's id. `loser` resigns after the moves, which are set apart by spaces. */
    async played(moves: string, loser?: 'black' | 'white', body: object = {}): Promise<string> {
      const state = await server.game(seats, body);
      await server.play(state, seats, moves.split(' ').filter(Boolean));
      if (loser) await server.post(`/v1/games/${state.id}/resign`, seats[loser].token);
      return state.id;
    },
    async imported(text: string) {
      const files = [{ file: fileInMemory('games', Buffer.from(text)) }];
      const summary = await importGames(server.database, server.app.get(Catalogue), files);
      if (summary.rejected.length > 0) throw new Error(JSON.stringify(summary.rejected));
      return summary;
    },
    voided: (id: string) => server.post(`/v1/games/${id}/void`, ADMIN_TOKEN),
  };
}

export function pgn(moves: string, result: string, tags: Record<string, string | number> = {}): string {
  const lines = Object.entries({ ...tags, Result: result }).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${lines.join('')}1. ${moves} ${result}\n\n`;
}
