import { loadCatalogue } from '@outflank/catalogue';
import { type Command, Option } from 'commander';
import { runPromptLoop } from '../play/prompt-loop';
import { defaultConfigDir, readPreferences } from '../play/preferences';
import { Screen } from '../play/screen';
import { type PlayFlags, Session } from '../play/session';
import { PASSWORD_VARIABLE } from '../play/stored/login';
import { absolutePath } from '../settings/data-dir';
import { readRemote, readSettings } from '../settings/settings';
import { abortOnStop } from '../stop-signal';

export function define(command: Command): void {
  const url = new Option('--url <url>', "the server of named games, instead of this machine's own (OUTFLANK_URL)");
  const username = new Option('--username <username>', `sign in (asks for the password, or ${PASSWORD_VARIABLE})`);
  command
    .option('--name <name>', 'your name in named games')
    .addOption(username.conflicts(['name', 'token']))
    .addOption(url.conflicts(['dataDir', 'databaseUrl']))
    .option('--token <token>', "a player's token, instead of those that the client keeps (OUTFLANK_TOKEN)")
    .option('--data-dir <folder>', 'where this machine keeps named games (OUTFLANK_DATA_DIR)')
    .option('--database-url <url>', 'its Postgres, if that is not the local one (DATABASE_URL)')
    .option('--config <folder>', 'where the settings and tokens are kept')
    .option('-d, --debug', 'add the commands debug and listgames')
    .action(play);
}

async function play(flags: PlayFlags): Promise<void> {
  // Reports a bad address at the start, and not at the first named game.
  readRemote(flags);
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  const configDir = flags.config ? absolutePath(flags.config, process.cwd()) : defaultConfigDir(process.env);
  const preferences = readPreferences(configDir);
  const screen = new Screen(preferences.colours);
  const interactive = process.stdin.isTTY && process.stdout.isTTY;
  const session = new Session({ flags, configDir, preferences, screen, catalogue, interactive });
  try {
    if (flags.username !== undefined) await session.signIn(flags.username, abortOnStop());
  } catch (error) {
    await session.close();
    throw error;
  }
  await runPromptLoop(session);
}
