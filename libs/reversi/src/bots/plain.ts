import { PASS, type Game, type KernelSlots, type Rules } from '@outflank/rules';
import { discOf } from '../board/cell';
import type { Position } from '../board/position';
import { squareAt } from '../board/square';
import { laidOut } from '../set-up';
import type { Reversi } from '../shape';
import { slots as slotTable, type Slots } from '../slots';
import { boardOf, finalMargin, NO_SQUARE, type Board } from './bitboard/bits';

export const slotsOf = (rules: Rules): Slots => rules.slots as Slots;
export const positionOf = (game: Game): Reversi['position'] => game.position as Reversi['position'];

export function isStandard(slots: Slots, name: keyof Slots): boolean {
  const slot = slotTable[name];
  return slot.takes === 'one' ? slots[name] === slot.standard : (slots[name] as readonly unknown[]).length === 0;
}

/** Whether `empties` gives the margin that the bitboards would, for every way in which a game can end. */
function scoresAs({ empties }: Slots, emptiesToWinner: boolean): boolean {
  for (let black = 0; black <= 64; black++) {
    for (let white = 0; black + white <= 64; white++) {
      const score = empties({ black, white }, 64 - black - white);
      if ((score.black ?? 0) - (score.white ?? 0) !== finalMargin(black, white, emptiesToWinner)) return false;
    }
  }
  return true;
}

/** Whether it is 8 by 8, with nothing on it but black and white discs. */
export const fitsBitboards = ({ rows, cells }: Position): boolean => rows === 8 && /^[XO.]{64}$/.test(cells);

const anyValue = (): boolean => true;
const bareBoard = (slots: Slots): boolean => fitsBitboards(laidOut(slots).board);

/** What each slot must hold. Every slot is named, so that a new one cannot be overlooked. */
const PLAIN: Record<Exclude<keyof Slots, keyof KernelSlots>, (slots: Slots, name: keyof Slots) => boolean> = {
  seats: ({ seats }) => seats.toSorted().join() === 'black,white',
  size: ({ size }) => size.rows === 8 && size.columns === 8,
  hexagon: isStandard,
  holes: bareBoard,
  layout: bareBoard,
  usualLayout: bareBoard,
  layoutChanges: bareBoard,
  extraDiscs: bareBoard,
  draw: anyValue,
  neighbour: isStandard,
  directions: isStandard,
  fixed: ({ fixed }) => fixed.flat().length === 0,
  opening: isStandard,
  flipless: isStandard,
  permits: isStandard,
  forbids: isStandard,
  prefers: isStandard,
  mayPass: isStandard,
  actions: isStandard,
  flips: isStandard,
  flipTo: isStandard,
  triggers: isStandard,
  // Remembered state affects play only through the other slots, which are checked here.
  remembers: anyValue,
  history: anyValue,
  wins: isStandard,
  endings: isStandard,
  stuck: ({ stuck }) => stuck !== 'end',
  count: isStandard,
  empties: (slots) => scoresAs(slots, false) || scoresAs(slots, true),
  bonus: isStandard,
  rank: isStandard,
};

/** The slots that hold something which the bitboards do not play. */
export const unplainSlots = (slots: Slots): (keyof Slots)[] =>
  (Object.keys(PLAIN) as (keyof typeof PLAIN)[]).filter((name) => !PLAIN[name](slots, name));

export interface PlainRules {
  readonly emptiesToWinner: boolean;
}

const cache = new WeakMap<Slots, PlainRules | null>();

/** Null unless the bitboards play exactly these rules. Judged by the slots, so it holds for plugins too. */
export function plainRules(rules: Rules): PlainRules | null {
  const slots = slotsOf(rules);
  let plain = cache.get(slots);
  if (plain === undefined) {
    const fits = unplainSlots(slots).length === 0;
    cache.set(slots, (plain = fits ? { emptiesToWinner: scoresAs(slots, true) } : null));
  }
  return plain;
}

/** Null if a plugin's `draw` has put anything on the board but black and white discs. */
export function bitboardOf(game: Game): Board | null {
  const { board } = positionOf(game);
  const [mine, theirs] = game.turn === 'black' ? ['black', 'white'] : ['white', 'black'];
  return fitsBitboards(board) ? boardOf(board.cells, discOf(mine), discOf(theirs)) : null;
}

export const moveAt = (square: number): string =>
  square === NO_SQUARE ? PASS : squareAt(square >> 3, square & 7).name;

/** Positions on the bitboards that take about as long as one move through the kernel. */
export const NODES_PER_MOVE = 40;
