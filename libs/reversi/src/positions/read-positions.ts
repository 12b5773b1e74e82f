import { LIMITS, type Line } from '@outflank/records';
import { quote } from '@outflank/rules';
import type { Position } from '../board/position';
import type { MoveList } from '../formats/move-list';
import { STANDARD_SETTINGS, type Side } from '../formats/settings';
import { hasSquares, parseAfterBoard, parseRestOfLine, type ScoredMove } from './after-board';
import { parseBoardLine, SIGNS } from './board-line';
import { firstMover, playOn } from './play-on';
import { sideInTitle, takeSide } from './side';
import { splitBoards, type Layout, type Piece } from './split-boards';

/** A board with all that its file says about it. */
export interface WrittenPosition {
  readonly kind: 'position';
  /** Where it begins, from 1. */
  readonly line: number;
  readonly layout: Layout;
  readonly board: Position;
  /** On `board`, and so before `moves`. Null if the file does not show it. */
  readonly toMove: Side | null;
  readonly scores: readonly ScoredMove[];
  readonly moves: readonly string[];
  /** A result after the moves, or nothing. */
  readonly closing: string;
  /** The file's last line, if it belongs to this position and has no line end. */
  readonly unended: { readonly line: number; readonly text: string } | null;
}

export interface PositionNote {
  /** A fault stands in place of a position. A warning is about the one before it. */
  readonly kind: 'fault' | 'warning';
  readonly line: number;
  readonly message: string;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

interface OpenPosition extends Writable<WrittenPosition> {
  /** The side that a title names, which holds where no other is given. */
  titleSide: Side | null;
  scores: ScoredMove[];
  moves: string[];
  fault: PositionNote | null;
  readonly warnings: PositionNote[];
}

/** So many legal moves from the usual start are no chance. */
const OPENING_MOVES = 4;
const ONLY_SQUARES = new RegExp(`^[${SIGNS}]+$`, 'i');
const USUAL = { board: STANDARD_SETTINGS.start, toMove: STANDARD_SETTINGS.first };

/** Reads boards in every layout, each with its side, scores or moves. A bad one is reported, and the rest are read. */
export function* readPositions(lines: Iterable<Line>): Iterable<WrittenPosition | PositionNote> {
  const reader = new PositionReader();
  for (const piece of splitBoards(lines)) {
    if (piece.kind === 'board') reader.takeBoard(piece);
    else reader.takeText(piece);
    yield* reader.found.splice(0);
  }
  reader.end();
  yield* reader.found;
}

class PositionReader {
  readonly found: (WrittenPosition | PositionNote)[] = [];
  private open: OpenPosition | null = null;
  private hasBegun = false;
  /** What comes before the first board is taken to come before each, and not after it. */
  private readonly heading = { title: false, side: false, titleSide: false, square: false };
  private coming: { side?: Side; titleSide?: Side } = {};
  /** In OBF proper every line is a position, so any other text is a damaged one. */
  private isObf = false;

  takeBoard({ parsed, layout, line, ended, label }: Piece & { kind: 'board' }): void {
    this.close();
    const { side, titleSide } = this.coming;
    [this.coming, this.hasBegun] = [{}, true];
    const open = this.begin(line, layout, typeof parsed === 'string' ? USUAL.board : parsed.board);
    const text = typeof parsed === 'string' ? '' : parsed.rest;
    const at = { number: line, text, ended };
    if (!ended) open.unended = { line, text };
    if (typeof parsed === 'string') {
      this.fail(at, parsed);
      return;
    }
    const [labelled, taken] = [takeSide(label), takeSide(text)];
    open.titleSide = sideInTitle(label) ?? titleSide ?? null;
    for (const each of [side, labelled && isBare(labelled.rest) ? labelled.side : undefined, taken?.side])
      if (each) this.setSide(at, each);
    const rest = taken?.rest ?? text;
    const after = parseRestOfLine(rest, open.board, taken !== null);
    if (after.kind === 'scores') open.scores.push(...after.scores);
    else if (after.kind === 'moves') this.addMoves(at, after);
    else if (after.kind === 'fault') this.fail(at, after.message);
    else open.titleSide = sideInTitle(rest) ?? open.titleSide;
    this.isObf = layout === 'line' && !!taken && rest.includes(';') && after.kind !== 'moves' && !this.heading.title;
  }

  takeText(line: Line): void {
    const taken = takeSide(line.text);
    const isSide = taken && (isBare(taken.rest) || /^\s*;/.test(taken.rest) || this.startsWithMoves(taken.rest));
    const text = isSide ? taken.rest : line.text;
    if (isSide) {
      this.heading.side ||= !this.hasBegun;
      if (this.heading.side) this.coming.side = taken.side;
      else this.setSide(line, taken.side);
      if (isBare(text)) return;
    }
    const { open } = this;
    const after = parseAfterBoard(text, open?.board ?? USUAL.board);
    const isLoneSquare = after.kind === 'moves' && after.moves.length === 1;
    this.heading.square ||= isLoneSquare && !this.hasBegun;
    if (after.kind === 'moves' && this.startsGame(after.moves)) {
      this.close();
      [this.hasBegun, this.isObf] = [true, false];
      this.begin(line.number, 'line', USUAL.board).toMove = USUAL.toMove;
      this.addMoves(line, after);
    } else if (!open || after.kind === 'title' || (isLoneSquare && this.heading.square)) this.takeTitle(line, text);
    else if (after.kind === 'moves') this.addMoves(line, after);
    else if (after.kind === 'scores') open.scores.push(...after.scores);
    else this.fail(line, after.message);
  }

  end(): void {
    const { side, titleSide } = this.coming;
    if (this.open && side) this.setSide({ number: this.open.line, text: '', ended: true }, side);
    if (this.open) this.open.titleSide ??= titleSide ?? null;
    this.close();
  }

  private takeTitle(line: Line, text: string): void {
    const { open, heading } = this;
    const side = sideInTitle(text);
    heading.title ||= !this.hasBegun;
    heading.titleSide ||= !this.hasBegun && side !== null;
    if (side && heading.titleSide) this.coming.titleSide = side;
    else if (side && open) open.titleSide ??= side;

    const hasDiscs = text.length > 5 && /[XOBW]/i.test(text);
    const isCut = open?.layout === 'line' && ONLY_SQUARES.test(text) && (hasDiscs || !line.ended);
    if (isCut || (this.isObf && text === line.text)) {
      this.close();
      const board = parseBoardLine(text);
      const isDamaged = typeof board === 'string' && !/\p{L}{2}/u.test(text.replace(/[xobw]/gi, ' '));
      const message = isDamaged ? board : `${quote(text)} is not a position. Start a comment with %.`;
      this.found.push(faultAt(line, message));
    } else if (open && !heading.square && hasSquares(text, 1) && open.warnings.length === 0) {
      const message = `${quote(text)} is taken for a title, and not played as a move.`;
      open.warnings.push({ kind: 'warning', line: line.number, message });
    }
  }

  private startsWithMoves(text: string): boolean {
    return this.open?.toMove === null && parseAfterBoard(text, this.open.board).kind !== 'title';
  }

  /** Edax leaves out the board of a game from the usual start, so such a line may stand among those that have one. */
  private startsGame(moves: readonly string[]): boolean {
    const { open } = this;
    if (moves.length < OPENING_MOVES || typeof playOn(USUAL, moves.slice(0, OPENING_MOVES)) === 'string') return false;
    if (!open || open.fault) return true;
    if (open.moves.length === 0) return false;
    const start = { board: open.board, toMove: open.toMove ?? firstMover(open.board, open.moves) ?? 'black' };
    return typeof playOn(start, [...open.moves, ...moves]) === 'string';
  }

  private begin(line: number, layout: Layout, board: Position): OpenPosition {
    const unsaid = { toMove: null, titleSide: null, scores: [], moves: [], closing: '', unended: null };
    return (this.open = { kind: 'position', line, layout, board, ...unsaid, fault: null, warnings: [] });
  }

  private setSide(line: Line, side: Side): void {
    if (!this.open) return;
    if ((this.open.toMove ??= side) !== side) this.fail(line, 'The board is given both Black and White to move.');
  }

  private addMoves(line: Line, { moves, movers, closing }: MoveList): void {
    const { open } = this;
    if (!open || open.moves.length > LIMITS.moves) return;
    if (open.moves.length === 0) open.titleSide = movers?.[0] ?? open.titleSide;
    // One past the limit is enough for the game to be refused.
    open.moves.push(...moves.slice(0, LIMITS.moves + 1 - open.moves.length));
    open.closing = closing;
    if (!line.ended) open.unended = { line: line.number, text: line.text };
  }

  private fail(line: Line, message: string): void {
    if (this.open) this.open.fault ??= faultAt(line, message);
  }

  private close(): void {
    if (!this.open) return;
    const { titleSide, fault, warnings, ...position } = this.open;
    const { line, board, moves, scores } = position;
    this.open = null;
    position.toMove ??= titleSide ?? (moves.length > 0 ? firstMover(board, moves) : null);
    const message = 'The board has both scored moves and moves to play. Keep one of the two.';
    if (fault ?? (moves.length > 0 && scores.length > 0)) this.found.push(fault ?? { kind: 'fault', line, message });
    else this.found.push(position, ...warnings);
  }
}

const isBare = (rest: string): boolean => /^[\s;,:.!]*(?:\([XO*]\))?$/i.test(rest);

const faultAt = ({ number, ended }: Line, message: string): PositionNote => ({
  kind: 'fault',
  line: number,
  message: ended || message.includes('cut off') ? message : `${message} The file may be cut off.`,
});
