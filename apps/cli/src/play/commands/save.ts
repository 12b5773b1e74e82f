import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { formatsOf, readGames, writableFormats, writeGame } from '@outflank/records';
import type { Catalogue, ResolvedRules } from '@outflank/rules';
import { fileOnDisk } from '../../game-files';
import { absolutePath } from '../../settings/data-dir';
import { readTextFile } from '../../text-file';
import { writeAtomically } from '../private-file';
import type { Session } from '../session';
import { ServerGame } from '../games/server-game';
import type { OpenGame } from '../games/open-game';
import { asTyped } from '../words';
import type { PlayCommand } from './command';

export const pathOf = (session: Session, name: string): string =>
  absolutePath(name, session.context.preferences.savesPath);

export function savedFiles(session: Session): string[] {
  try {
    return readdirSync(session.context.preferences.savesPath).filter((name) => !name.startsWith('.'));
  } catch {
    return [];
  }
}

export const save: PlayCommand = {
  name: 'save',
  usage: 'FILE [--format F]',
  summary: 'Writes the game to a file.',
  details: [
    "Without --format it goes by the file's extension. With none that it knows, it writes a save file, or json where that cannot hold the game.",
    'A file that holds one game is replaced. Any other is left alone, unless you add --force.',
  ],
  words: [1, Infinity],
  flags: {
    format: { value: 'F', about: 'save, position, obf, transcript, pgn, ggf, sgf or json' },
    force: { about: 'replace the file, whatever it holds' },
  },
  complete: (session, before) =>
    before.at(-1) === '--format' ? writableFormats(session.context.catalogue).map(({ id }) => id) : savedFiles(session),

  async run(session, args) {
    const { catalogue } = session.context;
    const game = session.requireGame();
    if (game.state.position === null) throw new Error('The game has not started, so there is nothing to save.');
    const name = args.words.join(' ');
    const { id, text } = await fileOf(game, args.flag('format') ?? formatNamedBy(name, catalogue), catalogue);

    const path = pathOf(session, name);
    const found = existsSync(path) ? statSync(path) : undefined;
    if (found && !found.isFile()) throw new Error(`${path} is not an ordinary file. Give another name.`);
    if (found && args.flag('force') === undefined && !holdsOneGame(path, catalogue))
      throw new Error(`${path} holds something other than one game. Give another name, or add --force.`);
    writeAtomically(found ? realpathSync(path) : path, text, found ? found.mode & 0o777 : undefined);
    session.screen.info(`Saved to ${path}, in the format ${id}.`);

    const { turn, seats } = game.state;
    if (id === 'position' && turn !== null && turn !== Object.keys(seats)[0])
      session.screen.warn(`The file does not say who is to move. Load it with: load ${asTyped(name)} --first ${turn}`);
  },
};

function formatNamedBy(name: string, catalogue: Catalogue): string | undefined {
  const extension = extname(name).slice(1).toLowerCase();
  // Several formats are plain text, so this extension does not identify one.
  if (extension === 'txt') return undefined;
  return writableFormats(catalogue).find(({ id, writer }) => [id, writer.extension].includes(extension))?.id;
}

async function fileOf(
  game: OpenGame,
  formatId: string | undefined,
  catalogue: Catalogue,
): Promise<{ id: string; text: string }> {
  if (game instanceof ServerGame && !catalogue.gameType(game.state.gameType)) {
    const id = formatId ?? 'json';
    return { id, text: await game.exported(id) };
  }
  const played = await game.played();
  const first = writeGame(played, formatId ?? 'save', catalogue);
  const written = first.ok || formatId !== undefined ? first : writeGame(played, 'json', catalogue);
  if (!written.ok) throw new Error(written.message);
  return { id: written.format.id, text: written.text };
}

/** For a game in `json` that cannot be read here, as its plugin is not loaded. */
function isGameDocument(path: string, catalogue: Catalogue): boolean {
  try {
    const { format, rules } = JSON.parse(readTextFile(path)) as { format: unknown; rules: ResolvedRules };
    return format === 'outflank' && !catalogue.gameType(rules.gameType);
  } catch {
    return false;
  }
}

function holdsOneGame(path: string, catalogue: Catalogue): boolean {
  let games = 0;
  for (const { kind } of readGames(fileOnDisk(path), formatsOf(catalogue))) {
    if (kind === 'fault' && games === 0) return isGameDocument(path, catalogue);
    if (kind !== 'warning' && (kind !== 'game' || ++games > 1)) return false;
  }
  return games === 1;
}
