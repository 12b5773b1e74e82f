import { quote, type Catalogue } from '@outflank/rules';
import { FORMATS, type Format, type Writer } from './format';
import { formatsOf } from './formats-of';
import type { PlayedGame } from './played-game';

export type WritableFormat = Format & { readonly writer: Writer };

export type WriteGameResult =
  | { readonly ok: true; readonly text: string; readonly format: WritableFormat }
  | { readonly ok: false; readonly code: 'unknown-format' | 'format-cannot-hold'; readonly message: string };

export const writableFormats = (catalogue: Catalogue): WritableFormat[] =>
  formatsOf(catalogue).filter((format): format is WritableFormat => format.writer !== undefined);

/** A string says why there is no such format, and names the choices. */
export function findWritable(formatId: string, catalogue: Catalogue): WritableFormat | string {
  const [id, formats] = [formatId.toLowerCase(), writableFormats(catalogue)];
  const found = formats.find((format) => format.id === id);
  if (found) return found;
  const choices = `Choose one of: ${formats.map((format) => format.id).join(', ')}.`;
  const isReadOnly = formatsOf(catalogue).some((format) => format.id === id);
  return isReadOnly ? `The format ${id} is only read. ${choices}` : `There is no format ${quote(formatId)}. ${choices}`;
}

/** The text of a game in a format, or why there can be none. */
export function writeGame(game: PlayedGame, formatId: string, catalogue: Catalogue): WriteGameResult {
  const format = findWritable(formatId, catalogue);
  if (typeof format === 'string') return { ok: false, code: 'unknown-format', message: format };
  const objection = objectionOf(format, game, catalogue);
  if (objection === null) return { ok: true, text: format.writer.write(game), format };
  const message = `The format ${format.id} cannot hold ${objection}. Use json, which holds all of any game.`;
  return { ok: false, code: 'format-cannot-hold', message };
}

/** Finishes "cannot hold ...". Null if the game fits. */
export function objectionOf({ id, writer }: WritableFormat, game: PlayedGame, catalogue: Catalogue): string | null {
  const owners = catalogue.gameTypes.filter((gameType) => FORMATS.of(gameType)?.some((format) => format.id === id));
  const isForeign = owners.length > 0 && !owners.some((gameType) => gameType.id === game.rules.gameType);
  return isForeign ? `a game of ${game.rules.gameType}` : writer.objection(game);
}
