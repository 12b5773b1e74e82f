import { getOwn, quote } from '@outflank/rules';
import { seatPieces, SIDES } from '../board/seat-pieces';
import type { GameUi, Piece } from './game-ui';
import { general } from './general';
import { reversi } from './reversi';
import { santorini } from './santorini';

/** The one list of the terminal's skins. */
const SKINS = new Map([
  ['reversi', reversi],
  ['santorini', santorini],
]);

export const uiOf = (gameType: string): GameUi => SKINS.get(gameType) ?? general;

export const pieceOf = (gameType: string, seats: readonly string[], seat: string): Piece =>
  getOwn({ ...seatPieces(seats), ...uiOf(gameType).pieces }, seat) ?? { symbol: '-', colour: 'default' };

const skinPieces = [...SKINS.values()].flatMap(({ pieces }) => Object.entries(pieces));

/** Every word that names a side in a game with a skin. */
export const SIDE_WORDS = [...new Set([...SIDES, ...skinPieces.map(([seat]) => seat)])];
export const SIDE_SYMBOLS = skinPieces.map(([, { symbol }]) => symbol);

export const MOVE_HELP = [...SKINS.values()].flatMap(({ moveHelp = [] }) => moveHelp);

/** Reads a symbol or a seat's name. */
export function readSide(word: string, gameType: string, seats: readonly string[]): string {
  const symbolOf = (seat: string): string => pieceOf(gameType, seats, seat).symbol;
  const text = word.toLowerCase();
  const seat =
    seats.find((each) => each === text) ??
    seats.find((each, index) => [symbolOf(each).toLowerCase(), SIDES[index]].includes(text));
  if (seat !== undefined) return seat;
  const sides = seats.map((each, index) => `${SIDES[index] ?? symbolOf(each)} (${each})`);
  throw new Error(`${quote(word)} is not a side. The sides are ${sides.join(', ')}.`);
}
