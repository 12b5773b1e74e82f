import { quote } from '@outflank/rules';
import { EMPTY } from '../board/cell';
import { Position } from '../board/position';
import { valueIn, type Property } from './property-lists';
import { isSetUp, parseStart } from './sgf-board';
import { OCTAGON_START, STANDARD_SETTINGS } from './settings';
import { finalBoard } from './stops-early';
import { parseVariantName, variantInEvent, type NamedVariant } from './variant-name';

/** The rules and the set-up's name. Editors put anything there, so an unknown name says nothing. */
const NAMING_KEYS = ['RU', 'SU'];
/** PlayStrategy gives a start as a FEN. */
const USUAL_FEN = /^(?:(?:8\/){3}3pP3\/3Pp3(?:\/8){3}|(?:10\/){4}4pP4\/4Pp4(?:\/10){4})(?![\w/])/;
/** With more squares left, a game on 10 by 10 might have kept out of the corners by chance. */
const MOST_EMPTY = 20;

interface SgfVariant extends Pick<NamedVariant, 'opening'> {
  readonly start: Position;
  readonly anti: boolean;
  /** Whether a variant's name or a set-up says which board it is. */
  readonly isBoardGiven: boolean;
}

/** The start and the rules that a game's properties give. A string says why they cannot be read. */
export function parseVariant(properties: readonly Property[], site: string): SgfVariant | string {
  const board = parseStart(properties);
  if (typeof board === 'string') return board;
  const fen = valueIn(properties, 'IP') ?? '';
  if (fen.includes('/') && !USUAL_FEN.test(fen))
    return `The game starts from the position ${quote(fen)} in \`IP\`, which is not read. Give it as \`AB\` and \`AW\`.`;
  const inEvent = variantInEvent(valueIn(properties, 'EV') ?? '', site);
  if (typeof inEvent === 'string') return inEvent;

  const inKeys = NAMING_KEYS.flatMap((key) => valueIn(properties, key) ?? []).map(parseVariantName);
  const names = [...(inEvent ? [inEvent] : []), ...inKeys.filter((name) => typeof name !== 'string')];
  const isOctagon = isTenByTen(board) && names.some(({ settings }) => settings.start === OCTAGON_START);
  if (isOctagon && board.cells !== Position.start(board).cells)
    return 'An octagon with a set-up of its own is not read. GGF can hold one.';
  const isXot = names.some(({ opening }) => opening) || /^xot\b/i.test(valueIn(properties, 'ON') ?? '');
  return {
    start: isOctagon ? OCTAGON_START : board,
    anti: names.some(({ settings }) => settings.anti),
    ...(isXot && { opening: 'xot' }),
    isBoardGiven: names.some(({ settings }) => settings.start) || properties.some(isSetUp),
  };
}

const isTenByTen = ({ rows, columns }: Position): boolean => rows === 10 && columns === 10;

/** Whether these moves fill the octagon to the end. On 10 by 10 they stop early, or pass where a corner is open. */
export function showsOctagon(start: Position, moves: readonly string[]): boolean {
  if (!isTenByTen(start)) return false;
  const last = finalBoard({ ...STANDARD_SETTINGS, start: OCTAGON_START }, moves);
  return last !== null && last.count(EMPTY) <= MOST_EMPTY && !finalBoard({ ...STANDARD_SETTINGS, start }, moves);
}
