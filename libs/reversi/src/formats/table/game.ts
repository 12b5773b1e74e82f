import { formatCount, LIMITS } from '@outflank/records';
import { quote } from '@outflank/rules';
import { parseRatings, parseSite, type ParsedGame } from '../metadata';
import { parseMoveList, plainForm, type MoveList } from '../move-list';
import { recordRules, STANDARD_SETTINGS } from '../settings';
import type { Columns } from './columns';
import { parseTableDate } from './date';
import { keyOf } from './headers';
import { movesAt } from './moves';
import type { RowGame, TableResults } from './result';
import type { Row } from './rows';
import { inferStart } from '../infer-start';
import { parseVariantName, type NamedVariant } from '../variant-name';

const YES = /^(?:10?|true|t|yes|y|x|oui|vrai|ja|wahr|waar|si|vero|verdadero|はい|○|xot|anti)$/;
const NO = /^(?:0*|false|f|no|n|non|faux|nein|nee|falsch|onwaar|falso|いいえ|none)$/;

/** Of the rules in an export's `overrides`, those that the moves show or that change no move. */
const HARMLESS = /"(?:clock|board-size|starting-player)": ?\{[^{}]*\}/g;

function variantIn(cells: readonly string[], columns: Columns): NamedVariant | string {
  for (const [at, name] of columns.setups) {
    const value = cells[at] ?? '';
    if (!NO.test(keyOf(value.replace(HARMLESS, ''))))
      return `The row has ${quote(value)} under ${quote(name)}, which a table cannot hold. Use GGF or json for this game.`;
  }
  const words = [columns.cell(cells, 'variant')];
  for (const role of ['xot', 'anti'] as const) {
    const value = columns.cell(cells, role);
    if (YES.test(keyOf(value)) || /^[✓✔]/.test(value)) words.push(role);
    else if (!NO.test(keyOf(value))) return `The row has ${quote(value)} under ${quote(role)}. Write yes or no.`;
  }
  if (keyOf(columns.cell(cells, 'opening')) === 'xot') words.push('xot');
  return parseVariantName(words.join(' '));
}

/** A row's moves and rules. A string says why they cannot be read. */
export function rowGameOf(
  cells: readonly string[],
  columns: Columns,
): (RowGame & MoveList & Pick<NamedVariant, 'opening'>) | string {
  const { header } = columns;
  const { text, end } = movesAt(cells, columns.moves, header);

  if (header.length > 0 && cells.slice(Math.max(header.length, end)).some(Boolean))
    return 'The row has more cells than the header. Put quotes around a cell that has the separator in it.';
  const list = parseMoveList(text);
  if (typeof list === 'string') return list;
  if (list.moves.length === 0) return 'The row has no moves.';
  const variant = variantIn(cells, columns);
  if (typeof variant === 'string') return variant;
  const { start, first } = inferStart(list.moves);
  const settings = { ...STANDARD_SETTINGS, start, first, ...variant.settings };
  return { ...list, cells, settings, ...(variant.opening && { opening: variant.opening }) };
}

export function parseRow({ cells, text: row }: Row, columns: Columns, results: TableResults): ParsedGame {
  if (row.length > LIMITS.gameCharacters)
    return `A row is at most ${formatCount(LIMITS.gameCharacters)} characters long.`;
  if (!cells) return 'The row has a quote that is not closed.';
  const game = rowGameOf(cells, columns);
  if (typeof game === 'string') return game;
  const ending = results.read(game);
  if (typeof ending === 'string') return ending;

  const { playedOn, warnings } = parseTableDate(columns.cell(cells, 'date') || columns.cell(cells, 'year'));
  const written = { black: columns.cell(cells, 'blackRating'), white: columns.cell(cells, 'whiteRating') };
  const plain = (rating: string): string => plainForm(rating).replace(/^(\d)[ .'’](?=\d{3}(?:[,.]\d+)?$)/, '$1');
  const ratings = parseRatings({ black: plain(written.black), white: plain(written.white) });
  for (const [side, text] of Object.entries(written))
    if (text !== '' && !(side in ratings)) warnings.push(`The rating ${quote(text)} is no number, and is left out.`);

  const { moves, movers, opening, settings } = game;
  const record = {
    ...recordRules(settings),
    moves,
    ...(movers && { movers }),
    ...(opening && { opening }),
    players: { black: columns.cell(cells, 'black'), white: columns.cell(cells, 'white') },
    ratings,
    site: parseSite(columns.cell(cells, 'site')),
    tournament: columns.cell(cells, 'tournament'),
    playedOn,
    result: ending.result,
  };
  return { record, warnings: [...warnings, ...ending.warnings] };
}
