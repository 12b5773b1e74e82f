import type { StartingPoint } from '@outflank/reversi';
import type { EngineProcess } from './engine-process';
import { positionAfter } from './game-record';
import type { MoveRequest, Protocol } from './protocol';

/** A GGF game always has a clock. Without one of its own, it gets this many times the limit on a move. */
const UNTIMED_LIMITS = 5;

function makeTime(ms: number): string {
  const seconds = Math.max(1, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** A game of no moves that starts at the position. Edax skips the passes of a list of moves, and so may mistake the turn. */
function makeGame({ board, seat }: StartingPoint, clockMs: number): string {
  const cells = board.cells.replaceAll('X', '*').replaceAll('.', '-');
  const position = `${board.rows} ${cells} ${seat === 'black' ? '*' : 'O'}`;
  return `(;GM[Othello]PC[Outflank]PB[Black]PW[White]RE[?]TI[${makeTime(clockMs)}]TY[${board.rows}]BO[${position}];)`;
}

/** Version 2 of NBoard's protocol. The engine is given the whole position before each move. */
export class NBoard implements Protocol {
  private pings = 1;

  private constructor(
    private readonly process: EngineProcess,
    private readonly limitMs: number,
    public name: string | undefined,
  ) {}

  static async open(process: EngineProcess, limitMs: number, depth: number, name?: string): Promise<NBoard> {
    const nboard = new NBoard(process, limitMs, name);
    await nboard.tell(`set depth ${depth}`);
    return nboard;
  }

  async chooseMove({ record, clockMs, limitMs }: MoveRequest): Promise<string> {
    await this.tell(`set game ${makeGame(positionAfter(record), clockMs ?? UNTIMED_LIMITS * limitMs)}`);
    // The protocol puts slashes between the move, its score and its time. Edax puts spaces.
    const move = await this.process.ask(['go'], limitMs, (line) => /^===(?:\s+|$)([^\s/]*)/.exec(line)?.[1]);
    return /^pa$/i.test(move) ? 'pass' : move;
  }

  /** Most commands have no answer. The `pong` shows that the engine has dealt with all before it. */
  private async tell(command: string): Promise<void> {
    const ping = ++this.pings;
    await this.process.ask([command, `ping ${ping}`], this.limitMs, (line) => {
      this.name = nameIn(line) ?? this.name;
      return isPong(line, ping) || undefined;
    });
  }
}

export const nameIn = (line: string): string | undefined => /^set\s+myname\s+(.+)/.exec(line)?.[1];

export const isPong = (line: string, ping: number): boolean => /^pong\s+(\d+)$/.exec(line)?.[1] === String(ping);
