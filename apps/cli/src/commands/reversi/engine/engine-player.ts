import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { type OutflankClient, OutflankError, type Schemas } from '@outflank/client';
import { quote } from '@outflank/rules';
import { z } from 'zod';
import { readPrivate, writeAtomically, writePrivate } from '../../../play/private-file';
import { print } from '../../../terminal';
import { readPassword } from './password';
import type { Context } from './session';

export type EnginePlayer = Schemas['OwnPlayerDto'] & { readonly token: string };

const keptToken = z.object({ token: z.string().regex(/^[!-~]+$/) });

/** Named by a hash, since an address or an engine's name may not be safe in a path. */
export function keptFile(configDir: string, ...key: readonly string[]): string {
  return join(
    configDir,
    'engines',
    `${createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 32)}.json`,
  );
}

const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof OutflankError && error.status === status;

/** The marked player that has this name, or this login, on the server. It is made on the first run. */
export async function enginePlayer(context: Context, name: string, username?: string): Promise<EnginePlayer> {
  const player = await (username === undefined ? namedPlayer(context, name) : playerWithLogin(context, name, username));
  if (player.engine) return player;
  throw new Error(
    `${quote(player.name)} is not marked as an engine on this server, so an engine may not play as them.`,
  );
}

async function namedPlayer({ client, configDir, url }: Context, name: string): Promise<EnginePlayer> {
  const file = keptFile(configDir, url, 'name', name);
  const kept = await keptPlayer(client, file);
  if (kept) return kept;
  // Writing to the folder first proves that the token can be saved.
  writeAtomically(join(dirname(file), '.gitignore'), '*\n', 0o600);
  const registered = await client.players.register(name, { engine: true });
  writePrivate(file, { server: url, name, token: registered.token });
  return { ...registered, username: null };
}

async function playerWithLogin(context: Context, name: string, username: string): Promise<EnginePlayer> {
  const { client, configDir, url, signal } = context;
  const file = keptFile(configDir, url, 'username', username.toLowerCase());
  const kept = await keptPlayer(client, file);
  if (kept) return kept;
  const login = { username, password: await readPassword(username, signal) };
  const player = (await signIn(client, login)) ?? (await giveLogin(client, await namedPlayer(context, name), login));
  writePrivate(file, { server: url, username, token: player.token });
  return player;
}

async function signIn(client: OutflankClient, login: Schemas['SignInDto']): Promise<EnginePlayer | undefined> {
  try {
    const { token, player } = await client.accounts.signIn(login);
    if (player.engine) return { ...player, token };
    await client.with({ token }).accounts.signOut();
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    throw error;
  }
  throw new Error(`${quote(login.username)} is a person's login. Give the engine a --username of its own.`);
}

async function giveLogin(client: OutflankClient, player: EnginePlayer, login: Schemas['SignInDto']) {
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

/** Undefined also once the session has been ended, the player erased or the database replaced. */
async function keptPlayer(client: OutflankClient, file: string): Promise<EnginePlayer | undefined> {
  const { token } = readPrivate(file, keptToken) ?? {};
  if (token === undefined) return undefined;
  try {
    return { ...(await client.with({ token }).players.me()), token };
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    throw error;
  }
}
