import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { quote, suggest } from '@outflank/rules';
import { absolutePath } from '../../settings/data-dir';
import { readTextFile } from '../../text-file';
import { FORMATS, readGames } from '../formats';
import type { Format } from '../formats/format';
import { writeWhole } from '../private-file';
import type { Session } from '../session';
import type { State } from '../tables/table';
import { typed } from '../words';
import type { PlayCommand } from './command';

const IDS = FORMATS.map(({ id }) => id);
const MOST_BYTES = 4_000_000;

export const pathOf = (session: Session, name: string): string =>
  absolutePath(name, session.surroundings.preferences.savesPath);

/** Refuses what would take long to read, or never end, as a device or a pipe may not. */
export function readGameFile(path: string): string {
  const found = existsSync(path) ? statSync(path) : undefined;
  if (found && !found.isFile() && !found.isDirectory()) throw new Error(`${path} is not an ordinary file.`);
  if (found && found.size > MOST_BYTES) throw new Error(`${path} is larger than 4 MB, the most that \`load\` reads.`);
  return readTextFile(path);
}

export function savedFiles(session: Session): string[] {
  try {
    return readdirSync(session.surroundings.preferences.savesPath).filter((name) => !name.startsWith('.'));
  } catch {
    return [];
  }
}

export const save: PlayCommand = {
  name: 'save',
  usage: 'FILE [--format F]',
  summary: 'Writes the game to a file.',
  details: ['A file that holds one game is replaced. Any other is left alone, unless you add --force.'],
  words: [1, Infinity],
  flags: {
    format: { value: 'F', about: `${IDS.join(', ')}; the first unless given` },
    force: { about: 'replace the file, whatever it holds' },
  },
  complete: (session, before) => (before.at(-1) === '--format' ? IDS : savedFiles(session)),

  run(session, call) {
    const { state, events } = session.requireTable();
    const id = call.flag('format')?.toLowerCase() ?? IDS[0] ?? '';
    const format = FORMATS.find((each) => each.id === id);
    if (!format) throw new Error(`There is no format ${quote(id)}${suggest(id, IDS)}`);
    if (state.position === null) throw new Error('The game has not started, so there is nothing to save.');

    const objectionOf = (each: Format): string | null =>
      each.gameType === state.gameType ? each.objection(state, events) : `a game of ${state.gameType}`;
    const objection = objectionOf(format);
    if (objection !== null) {
      const other = FORMATS.find((each) => objectionOf(each) === null);
      const advice = other ? `Use --format ${other.id}.` : 'No other can either, but the game is kept when you exit.';
      throw new Error(`The format ${format.id} cannot hold ${objection}. ${advice}`);
    }

    const name = call.words.join(' ');
    const path = pathOf(session, name);
    const found = existsSync(path) ? statSync(path) : undefined;
    if (found && !found.isFile()) throw new Error(`${path} is not an ordinary file. Give another name.`);
    if (found && call.flag('force') === undefined && !holdsOneGame(path))
      throw new Error(`${path} holds something other than one game. Give another name, or add --force.`);
    writeWhole(found ? realpathSync(path) : path, format.write(state, events), found ? found.mode & 0o777 : undefined);
    session.screen.info(`Saved to ${path}.`);

    const flags = flagsToLoad(format, state);
    if (flags.length > 0)
      session.screen.warn(
        `The file does not hold all of this game. Load it with: load ${[name, ...flags].map(typed).join(' ')}`,
      );
  },
};

function holdsOneGame(path: string): boolean {
  try {
    return readGames(readGameFile(path)).games.length === 1;
  } catch {
    return false;
  }
}

/** What `load` must be told, because the file cannot tell it. */
function flagsToLoad(format: Format, { variant, overrides, turn, seats }: State): string[] {
  const rules = Object.entries(overrides).filter(
    ([id, parameters]) => parameters !== null && !format.holds.includes(id) && id !== 'clock',
  );
  const forgetsTurn = !format.keepsTurn && turn !== null && turn !== Object.keys(seats)[0];
  return [
    ...(variant.name === format.variant ? [] : ['--variant', variant.name ?? 'FILE']),
    ...rules.flatMap(([id, parameters]) => ['--rule', `${id}=${JSON.stringify(parameters)}`]),
    ...(forgetsTurn ? ['--first', turn] : []),
  ];
}
