import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { quote, suggest } from '@outflank/rules';
import { getProperties } from 'properties-file';
import { messageOf } from '../failure';
import { absolutePath } from '../settings/data-dir';
import { readTextFile } from '../text-file';
import { COLOUR_NAMES, parseColour } from './colours';
import { writeAtomically } from './private-file';

const FILE = 'reversi-cli.properties';

const DEFAULTS = {
  PROMPT: 'outflank>',
  WELCOME_MESSAGE: 'Welcome to Outflank. "new #" starts a game, and "help" lists the commands.',
  PROMPT_COLOR: 'MAGENTA',
  TEXT_COLOR: 'DEFAULT',
  ERROR_COLOR: 'RED',
  WARNING_COLOR: 'YELLOW',
  INFO_COLOR: 'CYAN',
  HELP_USAGE_COLOR: 'GREEN',
  HELP_ALIAS_COLOR: 'YELLOW',
  HELP_DESC_COLOR: 'DEFAULT',
  savesPath: '.',
};
type Key = keyof typeof DEFAULTS;
const KEYS = Object.keys(DEFAULTS) as Key[];

const TEMPLATE = [
  '# Settings of "outflank play". Write a backslash as two.',
  '# A colour is DEFAULT, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN or WHITE, or one like BRIGHT_RED.',
  '# savesPath is the folder of "save" and "load". A relative one starts from the current folder.',
  ...KEYS.map((key) => `${key}=${DEFAULTS[key]}`),
  '',
].join('\n');

export type TextRole = 'prompt' | 'text' | 'error' | 'warning' | 'info' | 'usage' | 'alias' | 'description';

export interface Preferences {
  readonly prompt: string;
  readonly welcome: string;
  readonly colours: Readonly<Record<TextRole, string>>;
  readonly savesPath: string;
  /** What was wrong with the file. Each bad value gets its default, so that a bad setting never prevents play. */
  readonly warnings: readonly string[];
}

export function defaultConfigDir(env: NodeJS.ProcessEnv, platform = process.platform): string {
  if (env.XDG_CONFIG_HOME && isAbsolute(env.XDG_CONFIG_HOME)) return join(env.XDG_CONFIG_HOME, 'outflank');
  if (platform === 'win32' && env.APPDATA) return join(env.APPDATA, 'outflank');
  return join(homedir(), '.config', 'outflank');
}

export function readPreferences(configDir: string, cwd = process.cwd()): Preferences {
  const path = join(configDir, FILE);
  const warnings: string[] = [];
  const values = { ...DEFAULTS };
  try {
    if (!existsSync(path)) writeAtomically(path, TEMPLATE);
    for (const [written, value] of Object.entries(getProperties(readTextFile(path)))) {
      const key = KEYS.find((known) => known.toLowerCase() === written.toLowerCase());
      if (key) values[key] = /^"(.*)"\s*$/s.exec(value)?.[1] ?? value;
      else warnings.push(`${path} has the unknown setting ${quote(written)}${suggest(written, KEYS)}`);
    }
  } catch (error) {
    warnings.push(`${messageOf(error)} The default settings apply.`);
  }

  const colour = (key: Key): string => {
    const found = parseColour(values[key].trim() || DEFAULTS[key]);
    if (!found) warnings.push(`${key} in ${path} is ${quote(values[key])}${suggest(values[key], COLOUR_NAMES)}`);
    return found ?? DEFAULTS[key].toLowerCase();
  };
  return {
    prompt: values.PROMPT.replace(/(?<=\S)$/, ' '),
    welcome: values.WELCOME_MESSAGE,
    colours: {
      prompt: colour('PROMPT_COLOR'),
      text: colour('TEXT_COLOR'),
      error: colour('ERROR_COLOR'),
      warning: colour('WARNING_COLOR'),
      info: colour('INFO_COLOR'),
      usage: colour('HELP_USAGE_COLOR'),
      alias: colour('HELP_ALIAS_COLOR'),
      description: colour('HELP_DESC_COLOR'),
    },
    savesPath: absolutePath(values.savesPath.trim(), cwd),
    warnings,
  };
}
