import { quote } from '@outflank/rules';
import type { GameUi, Piece } from './game-ui';
import { reversi } from './reversi';
import { santorini } from './santorini';

const UIS = new Map([
  ['reversi', reversi],
  ['santorini', santorini],
]);

/** For a game type of a newer server, which can still be played from its `legalMoves`. */
const plain: GameUi = {
  pieces: {},
  draw: ({ position }) => JSON.stringify(position, null, 2).split('\n'),
  seatSummary: () => '',
  readMove: (words) => words.join(' '),
  beginsMove: () => false,
};

/** These name the first two seats of any game. */
const SIDES = ['#', '@'];

export const uiOf = (gameType: string): GameUi => UIS.get(gameType) ?? plain;

export const pieceOf = (gameType: string, seat: string): Piece =>
  uiOf(gameType).pieces[seat] ?? { symbol: '-', colour: 'default' };

/** Every word that names a side in some game. */
export const SIDE_WORDS = [...SIDES, ...[...UIS.values()].flatMap(({ pieces }) => Object.keys(pieces))];

export function findSide(word: string, gameType: string, seats: readonly string[]): string | undefined {
  const isNamed = (seat: string, index: number): boolean =>
    [seat, pieceOf(gameType, seat).symbol.toLowerCase(), SIDES[index]].includes(word.toLowerCase());
  return seats.find(isNamed);
}

/** Reads a symbol or a seat's name. */
export function readSide(word: string, gameType: string, seats = Object.keys(uiOf(gameType).pieces)): string {
  const seat = findSide(word, gameType, seats);
  if (seat !== undefined) return seat;
  const sides = seats.map((each, index) => `${SIDES[index] ?? pieceOf(gameType, each).symbol} (${each})`);
  throw new Error(`${quote(word)} is not a side. The sides are ${sides.join(', ')}.`);
}
