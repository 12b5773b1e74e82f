import { join } from 'node:path';
import { quote } from '@outflank/rules';
import { readPassword } from '../../server/password';
import { fileFor, keptPlayer, prepareTokenFolder, type SignedInPlayer, signIn } from '../../server/sessions';
import { writePrivate } from '../private-file';
import type { ServerConnection } from './connection';

export const PASSWORD_VARIABLE = 'OUTFLANK_PASSWORD';

/** The player with this login. The password is needed only if no session is kept, or the kept one has ended. */
export async function playerWithLogin(
  connection: ServerConnection,
  configDir: string,
  username: string,
  signal: AbortSignal,
): Promise<SignedInPlayer> {
  const client = connection.client.with({ signal });
  const folder = join(configDir, 'logins');
  const file = fileFor(folder, [connection.key, username.toLowerCase()]);
  const kept = await keptPlayer(client, file);
  // The username may since have been changed, and gone to someone else.
  if (kept?.username?.toLowerCase() === username.toLowerCase()) return kept;

  prepareTokenFolder(folder);
  const player = await signIn(client, { username, password: await readPassword(username, PASSWORD_VARIABLE, signal) });
  if (!player) throw new Error(`The password is wrong, or this server has no login ${quote(username)}.`);
  writePrivate(file, { server: connection.key, username, token: player.token });
  return player;
}
