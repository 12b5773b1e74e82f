import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where the platform keeps a user's data. Not root's home: Postgres runs as another user, who cannot enter it. */
export function defaultDataDir(env: NodeJS.ProcessEnv, platform = process.platform, uid = process.getuid?.()): string {
  if (uid === 0) return '/var/lib/outflank';
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return join(env.XDG_DATA_HOME, 'outflank');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'outflank');
  if (platform === 'win32' && env.LOCALAPPDATA) return join(env.LOCALAPPDATA, 'outflank');
  return join(homedir(), '.local', 'share', 'outflank');
}

/** Expands a leading `~`, since no shell expands a path that comes from `.env`. */
export function absolutePath(path: string, cwd: string): string {
  return /^~(\/|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(cwd, path);
}
