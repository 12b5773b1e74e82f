import { dirname, join } from 'node:path';
import type { OutflankClient, Schemas } from '@outflank/client';
import { quote } from '@outflank/rules';
import { writePrivate } from '../../../play/private-file';
import { readPassword } from '../../../server/password';
import {
  fileFor,
  hasStatus,
  keptPlayer,
  prepareTokenFolder,
  type SignedInPlayer,
  signIn,
} from '../../../server/sessions';
import { print } from '../../../terminal';
import type { Context } from './session';

export const PASSWORD_VARIABLE = 'OUTFLANK_ENGINE_PASSWORD';

export const keptFile = (configDir: string, ...key: readonly string[]): string =>
  fileFor(join(configDir, 'engines'), key);

/** The marked player that has this name, or this login, on the server. It is made on the first run. */
export async function enginePlayer(context: Context, name: string, username?: string): Promise<SignedInPlayer> {
  const player = await (username === undefined ? namedPlayer(context, name) : playerWithLogin(context, name, username));
  if (player.engine) return player;
  throw new Error(
    `${quote(player.name)} is not marked as an engine on this server, so an engine may not play as them.`,
  );
}

async function namedPlayer({ client, configDir, url }: Context, name: string): Promise<SignedInPlayer> {
  const file = keptFile(configDir, url, 'name', name);
  const kept = await keptPlayer(client, file);
  if (kept) return kept;
  prepareTokenFolder(dirname(file));
  const registered = await client.players.register(name, { engine: true });
  writePrivate(file, { server: url, name, token: registered.token });
  return { ...registered, username: null };
}

async function playerWithLogin(context: Context, name: string, username: string): Promise<SignedInPlayer> {
  const { client, configDir, url, signal } = context;
  const file = keptFile(configDir, url, 'username', username.toLowerCase());
  const kept = await keptPlayer(client, file);
  if (kept) return kept;
  const login = { username, password: await readPassword(username, PASSWORD_VARIABLE, signal) };
  const player =
    (await signInEngine(client, login)) ?? (await giveLogin(client, await namedPlayer(context, name), login));
  writePrivate(file, { server: url, username, token: player.token });
  return player;
}

async function signInEngine(client: OutflankClient, login: Schemas['SignInDto']): Promise<SignedInPlayer | undefined> {
  const player = await signIn(client, login);
  if (!player || player.engine) return player;
  await client.with({ token: player.token }).accounts.signOut();
  throw new Error(`${quote(login.username)} is a person's login. Give the engine a --username of its own.`);
}

async function giveLogin(client: OutflankClient, player: SignedInPlayer, login: Schemas['SignInDto']) {
  const wrong = `The password for ${quote(login.username)} is wrong`;
  if (player.username !== null)
    throw new Error(`${wrong}, or the username is: ${quote(player.name)} has the login ${quote(player.username)}.`);
  try {
    const { username } = await client.with({ token: player.token }).accounts.setLogin(login);
    print(`Made the login ${login.username}.`);
    return { ...player, username };
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
    throw new Error(`${wrong}, or that username is someone else's.`, { cause: error });
  }
}
