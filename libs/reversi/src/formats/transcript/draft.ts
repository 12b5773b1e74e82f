import { LIMITS } from '@outflank/records';
import { STARTS } from '../infer-start';
import { isOver, turnsAfter } from '../legal-reach';
import type { Start } from '../settings';
import type { Facts } from './facts';
import { isNumber, namesMoves, type ListLine } from './line';

/** One past the limit is enough for the game to be refused. */
const MOST_MOVES = LIMITS.moves + 1;

export interface Note {
  readonly line: number;
  readonly message: string;
}

/** The lines so far of one game. */
export class Draft {
  readonly moves: string[];
  signs: string;
  last: ListLine;
  /** Its longest line's length. */
  width: number;
  /** Whether blank lines stand between its own. */
  isSpaced = false;
  /** The first text that has moves after it. */
  interruption: { readonly line: number; readonly text: string } | undefined;
  /** The first of several lines to have an illegal move. */
  wrongLine: number | undefined;
  readonly facts: Facts = {};
  readonly warnings: Note[] = [];
  private played: readonly Start[] | undefined;

  constructor(readonly first: ListLine) {
    this.last = first;
    this.moves = first.moves.slice(0, MOST_MOVES);
    this.signs = first.signs;
    this.width = first.text.length;
  }

  get isOneLine(): boolean {
    return this.first === this.last;
  }

  /** Where play stands, from each start that the moves fit. Empty after an illegal move. */
  get turns(): readonly Start[] {
    return (this.played ??= turnsAfter(STARTS, this.first.squares));
  }

  get isOver(): boolean {
    return this.turns.some(isOver);
  }

  /** `between` is the first line of text since the last one. */
  add(line: ListLine, between: ListLine | undefined): void {
    const { last, turns } = this;
    if (last.rest !== '' && !isNumber(last.tail)) this.interruption ??= { line: last.number, text: last.rest };
    if (between) this.interruption ??= { line: between.number, text: between.text };
    if (line.label !== '' && !namesMoves(line.label)) this.interruption ??= { line: line.number, text: line.label };
    this.played = turnsAfter(turns, line.squares);
    if (this.played.length === 0) this.wrongLine ??= turns.length === 0 ? last.number : line.number;
    this.last = line;
    const room = MOST_MOVES - this.moves.length;
    this.moves.push(...line.moves.slice(0, room));
    this.signs += line.signs.slice(0, room);
    this.width = Math.max(this.width, line.text.length);
  }
}
