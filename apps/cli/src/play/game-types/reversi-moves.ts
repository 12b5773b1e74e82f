import { Coordinates } from '@outflank/coordinates';
import { quote, quoteAll } from '@outflank/rules';
import type { PlayState } from '../games/open-game';

const coordinates = Coordinates.fromTop;

/** An action's moves are listed one by one up to this many. */
const FEW = 3;

/** The square's name, or an error that says why the text names none. */
function readSquare(text: string): string | Error {
  const [, row, column] = /^(\d{1,3})[\s,]+(\d{1,3})$/.exec(text) ?? /^(\d)(\d)$/.exec(text) ?? [];
  if (column !== undefined && (Number(column) < 1 || Number(column) > 26))
    return new Error(`There is no column ${column}. Columns count from 1, at the left.`);
  const square = column
    ? { row: Number(row) - 1, column: Number(column) - 1 }
    : coordinates.parse(text.replace(/(?<=\d)[\s,]+(?=\D)|(?<=\D)[\s,]+/g, ''));
  if (square) return coordinates.nameOf(square.row, square.column);
  if (/^\d{3,4}$/.test(text))
    return new Error(`Put a space between the row and the column of ${text}, as in play 10 4.`);
  return new Error(`${quote(text)} is not a square. Row 3, column 4 is written 3 4, 34, 3d or d3.`);
}

/** `34 35` may be two squares or one, so a reading that begins a legal move comes first. */
function readAction(verb: string, text: string, legal: readonly string[]): string {
  const words = text
    .replace(/^([a-z]\d+)([a-z]\d+)$/, '$1 $2')
    .split(/[\s,-]+/)
    .filter(Boolean);
  if (words.length === 0) return verb;
  const whole = readSquare(words.join(' '));
  const pairs = words.slice(1, 4).map((_, at) => [words.slice(0, at + 1), words.slice(at + 1)]);
  const readings = [...pairs.map((pair) => pair.map((part) => readSquare(part.join(' ')))), [whole]]
    .filter((squares) => squares.every((square) => typeof square === 'string'))
    .map((squares) => [verb, ...squares].join(' '));
  const found = readings.find((move) => legal.some((each) => `${each} `.startsWith(`${move} `))) ?? readings[0];
  if (found !== undefined) return found;
  throw new Error(
    `After ${verb} come up to two squares, but ${quote(text)} is not that. Row 3, column 4 is 3 4, 34, 3d or d3.`,
  );
}

const isAction = (move: string): boolean => /^[a-z]{2}/.test(move);
const verbOf = (move: string): string => move.split(' ')[0] ?? '';

/** `known` are the verbs of the rules written as data. A plugin's are known only while they are legal. */
export const verbsOf = ({ legalMoves }: PlayState, known: readonly string[]): string[] => [
  ...new Set([...(legalMoves ?? []).filter(isAction).map(verbOf), ...known]),
];

export function readMove(words: readonly string[], state: PlayState, known: readonly string[] = []): string {
  const text = words.join(' ').normalize('NFKC');
  const [first = '', ...rest] = text.toLowerCase().split(' ');
  const verbs = verbsOf(state, known);
  if (verbs.includes(first)) return readAction(first, rest.join(' '), state.legalMoves ?? []);
  const square = readSquare(text);
  if (typeof square === 'string') return square;
  throw verbs.length > 0 && isAction(first)
    ? new Error(`There is no action ${quote(first)}. These rules have ${quoteAll(verbs)}.`)
    : square;
}

/** Placements one by one, and a verb's many moves as one entry, such as `wall SQUARE`. */
export function summarizeMoves(moves: readonly string[]): { plain: string[]; actions: string[] } {
  const actions = moves.filter(isAction);
  const entries = [...new Set(actions.map(verbOf))].flatMap((verb) => {
    const own = actions.filter((move) => verbOf(move) === verb);
    if (own.length <= FEW) return own;
    return [
      ...new Set(own.map((move) => [verb, `${verb} SQUARE`, `${verb} FROM TO`][move.split(' ').length - 1] ?? verb)),
    ];
  });
  return { plain: moves.filter((move) => !isAction(move)), actions: entries };
}

/** Only where there is more to choose than a square. */
export function pendingAction({ legalMoves, canPass }: PlayState): string | undefined {
  const moves = legalMoves ?? [];
  const { plain, actions } = summarizeMoves(moves);
  const others = [...actions, ...(canPass ? ['pass'] : [])];
  if (moves.length === 0 || others.length === 0) return undefined;
  const choices = [...(plain.length > 0 ? ['a square'] : []), ...others.map((move) => quote(move))];
  const last = choices.pop() ?? '';
  return `play ${choices.length > 0 ? `${choices.join(', ')} or ` : ''}${last}`;
}
