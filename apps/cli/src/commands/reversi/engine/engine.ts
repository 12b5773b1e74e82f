import { basename } from 'node:path';
import { capitalised } from '@outflank/client';
import { PASS, quote } from '@outflank/rules';
import { EngineFault, type EngineProcess } from './engine-process';
import { type GameRecord, movesAt, positionAfter, usualStart, withPass } from './game-record';
import { openProtocol, type ProtocolOptions } from './open-protocol';
import type { Protocol } from './protocol';

export const RESIGN = 'resign';
export const DEFAULT_MOVE_SECONDS = 60;

const MAX_NAME_LENGTH = 80;
/** Timers overflow at about 24 days. */
const MAX_LIMIT_MS = 2 ** 31 - 1;

export interface EngineOptions extends ProtocolOptions {
  readonly moveSeconds?: number;
}

/** An Othello program, whose moves are checked. */
export class Engine {
  /** The position that it has been asked about, until it gives a legal move. */
  private asked: GameRecord | null = null;
  private lastMove = Promise.resolve('');

  private constructor(
    private readonly protocol: Protocol,
    readonly name: string,
    private readonly moveSeconds: number | undefined,
  ) {}

  static async open(process: EngineProcess, program: string, options: EngineOptions): Promise<Engine> {
    const { moveSeconds } = options;
    const protocol = await openProtocol(process, options, (moveSeconds ?? DEFAULT_MOVE_SECONDS) * 1000);
    const name = protocol.name?.replace(/[\s\p{C}]+/gu, ' ').trim() ?? '';
    const letters = Array.from(name === '' ? basename(program) : name);
    return new Engine(protocol, letters.slice(0, MAX_NAME_LENGTH).join(''), moveSeconds);
  }

  get isThinking(): boolean {
    return this.asked !== null;
  }

  /** The position in which it failed, if it was asked for a move. */
  describePosition(): string[] {
    if (!this.asked) return [];
    const position = positionAfter(this.asked);
    const moves = this.asked.moves.map(({ move }) => move).join(' ');
    return [
      `${capitalised(position.seat)} (${position.seat === 'black' ? 'X' : 'O'}) was to move${moves && `, after ${moves}`}:`,
      ...position.board.toRows().map((row) => `  ${row}`),
      `The legal moves were ${movesAt(position).join(' ')}.`,
    ];
  }

  /** Has it make a move that is not played, to show that it understands the board and the start. */
  async tryOut(start: GameRecord): Promise<void> {
    const { rows } = start.start.board;
    const record = withPass(start);
    try {
      // Some engines accept any size and play on 8 by 8, where no first move is legal on another board.
      if (rows !== 8 && rows % 2 === 0) await this.choose({ start: usualStart(rows), moves: [] }, null);
      if (movesAt(positionAfter(record)).length > 0) await this.choose(record, null);
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      throw new EngineFault(`failed a trial move on this game's board of ${rows} by ${rows}: it ${error.message}`);
    }
  }

  /** A legal move or `resign`. It waits for a search that an earlier game's end left running. */
  choose(record: GameRecord, clockMs: number | null): Promise<string> {
    return (this.lastMove = this.lastMove.then(() => this.ask(record, clockMs)));
  }

  private async ask(record: GameRecord, clockMs: number | null): Promise<string> {
    this.asked = record;
    const usualMs = Math.max(DEFAULT_MOVE_SECONDS * 1000, (clockMs ?? 0) / 2);
    const limitMs = Math.min(this.moveSeconds === undefined ? usualMs : this.moveSeconds * 1000, MAX_LIMIT_MS);
    const written = await this.protocol.chooseMove({ record, clockMs, limitMs });
    const move = written.toLowerCase();
    if (move !== RESIGN && !movesAt(positionAfter(record)).includes(move)) {
      const isMove = move === PASS || /^[a-z]\d+$/.test(move);
      throw new EngineFault(isMove ? `played the illegal move ${quote(move)}` : `gave ${quote(written)} as its move`);
    }
    this.asked = null;
    return move;
  }
}
