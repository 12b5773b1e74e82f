import { PASS, quote } from '@outflank/rules';
import { EngineFault, type EngineProcess, type LineReader } from './engine-process';
import { type GameRecord, isUsualStart, positionAfter } from './game-record';
import type { MoveRequest, Protocol } from './protocol';

interface Answer {
  readonly ok: boolean;
  readonly text: string;
}

/** GTP has no command that sets up an Othello position. This one is GRhino's. */
const SET_UP = 'grhino-setup_board';

const ANSWER_START = /^([=?])\d*(?:(?:\s+|(?=[a-z]))(.*))?$/i;
/** A line of a banner that is framed in equals signs. */
const FRAMED = /^=\s.*=$/;

/** Reads answers, each of which starts with `=` or `?` and ends with an empty line. Other lines are noise. */
export function gtpReader(): LineReader<Answer> {
  let answer: Answer | undefined;
  const read = (line: string): Answer | undefined => {
    const begun = answer;
    if (!begun) {
      const [, sign, text = ''] = ANSWER_START.exec(line) ?? [];
      if (sign && !FRAMED.test(line)) answer = { ok: sign === '=', text };
      return undefined;
    }
    answer = line === '' ? undefined : { ...begun, text: `${begun.text}\n${line}`.trim() };
    return answer ? undefined : begun;
  };
  return Object.assign(read, { advice: () => answer && 'A GTP answer must end with an empty line' });
}

/** The Go Text Protocol, as Othello engines speak it. The engine keeps the game, and is told only what is new. */
export class Gtp implements Protocol {
  name: string | undefined;
  private commands: readonly string[] = [];
  /** The commands that have led to the engine's board. */
  private told: string[] = [];
  private hasClock = false;

  private constructor(
    private readonly process: EngineProcess,
    private readonly limitMs: number,
  ) {}

  static async open(process: EngineProcess, limitMs: number): Promise<Gtp> {
    const gtp = new Gtp(process, limitMs);
    const name = await gtp.ask('name');
    if (name.ok) gtp.name = name.text;
    gtp.commands = (await gtp.ask('list_commands')).text.split(/\s+/);
    if (gtp.commands.includes('set_game')) await gtp.require('set_game Othello');
    return gtp;
  }

  async chooseMove({ record, clockMs, limitMs }: MoveRequest): Promise<string> {
    await this.tell(record);
    const { seat } = positionAfter(record);
    if (clockMs !== null) await this.tellClock(seat, Math.max(1, Math.floor(clockMs / 1000)));
    const move = await this.require(`genmove ${seat}`, limitMs);
    this.told.push(`play ${seat} ${move.toLowerCase()}`);
    return move;
  }

  private async tell({ start, moves }: GameRecord): Promise<void> {
    const { board, seat } = start;
    const wanted = [
      `boardsize ${board.rows}`,
      'clear_board',
      ...(isUsualStart(start) ? [] : [`${SET_UP} ${board.cells} ${seat}`]),
      ...moves.map(({ seat, move }) => `play ${seat} ${move}`),
    ];
    if (this.told.some((command, index) => command !== wanted[index])) [this.told, this.hasClock] = [[], false];
    for (const command of wanted.slice(this.told.length)) {
      if (command.startsWith(SET_UP) && !this.commands.includes(SET_UP))
        throw new EngineFault("cannot be told this game's start, since GTP has no command that sets up a position");
      const { ok, text } = await this.ask(command);
      // GRhino and Egaroucid refuse a pass, and make it by themselves when the other colour moves.
      if (!ok && !command.endsWith(` ${PASS}`)) throw refusal(command, text);
      this.told.push(command);
    }
  }

  /** GTP knows no increment, so the engine learns of it as its time left grows. */
  private async tellClock(seat: string, seconds: number): Promise<void> {
    if (!this.hasClock && this.commands.includes('time_settings')) await this.ask(`time_settings ${seconds} 0 0`);
    this.hasClock = true;
    if (this.commands.includes('time_left')) await this.ask(`time_left ${seat} ${seconds} 0`);
  }

  private async require(command: string, limitMs?: number): Promise<string> {
    const { ok, text } = await this.ask(command, limitMs);
    if (!ok) throw refusal(command, text);
    return text;
  }

  private ask(command: string, limitMs = this.limitMs): Promise<Answer> {
    return this.process.ask([command], limitMs, gtpReader());
  }
}

const refusal = (command: string, text: string): EngineFault =>
  new EngineFault(`refused ${quote(command)}${text && ` with ${quote(text)}`}`);
