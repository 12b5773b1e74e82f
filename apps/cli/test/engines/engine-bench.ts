import { OutflankClient } from '@outflank/client';
import { ADMIN_TOKEN, startTestServer, type TestServer } from '../../../../test/server';
import { Workspace } from '../workspace';

export type EngineBench = Awaited<ReturnType<typeof startEngineBench>>;

/** A server, a person called Ada, and a folder in which `outflank engine` runs. */
export async function startEngineBench() {
  const server: TestServer = await startTestServer();
  const workspace = new Workspace({ OUTFLANK_URL: server.url });
  const ada = await server.player('Ada');
  const person = new OutflankClient({ url: server.url, token: ada.token });
  const start = (options: string[], program: string[], env?: NodeJS.ProcessEnv) =>
    workspace.start(['engine', '--config', 'config', ...options, '--', ...program], env);
  return {
    server,
    workspace,
    person,
    admin: person.with({ token: ADMIN_TOKEN }),
    start,
    run: (options: string[], program: string[], env?: NodeJS.ProcessEnv) => start(options, program, env).ended,
    /** The id of a game in which Ada waits. */
    invite: async (body: object = {}) => (await person.games.create({ seat: 'black', ...body })).state.id,
    /** Ada plays her first legal move on each turn, until the game ends or has this many plies. */
    async playAsPerson(id: string, plies = Infinity) {
      const { version } = await person.games.get(id);
      for await (const { state } of person.games.follow(id, { after: version - 1 })) {
        if (state && state.ply >= plies) break;
        if (!state?.turn || state.seats[state.turn].id !== ada.id) continue;
        await (state.canPass ? person.games.pass(id) : person.games.play(id, state.legalMoves[0]));
      }
      return person.games.get(id);
    },
    async stop() {
      await workspace.remove();
      await server.stop();
    },
  };
}
