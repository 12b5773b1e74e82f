import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '@outflank/rules';
import { codeOf, messageOf } from '../../../failure';
import { warnLines } from '../../../terminal';

/** The engine's own fault. Its message completes a sentence that begins with "The engine". */
export class EngineFault extends Error {
  override readonly name = 'EngineFault';
}

export interface LineReader<Answer> {
  (line: string): Answer | undefined;
  /** The likely reason why no answer has come, as a sentence with no full stop. */
  advice?: () => string | undefined;
}

const FLUSH = 'It has printed nothing, so check that it flushes its output after each answer';
const MAX_LINE = 65_536;
const FLOOD = { characters: 5_000_000, withinMs: 5000 };
const STDERR_KEPT = { characters: 2000, lines: 10 };
const QUIT_MS = 1000;
const LAST_OUTPUT_MS = 500;
const SECRET_VARIABLE = /^(OUTFLANK_|DATABASE_|PGPASSWORD$|POSTGRES_PASSWORD$)/i;
const HAS_GROUPS = process.platform !== 'win32';

const START_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such program. Give its whole path, and each argument as a word of its own',
  EACCES: 'it is not a program that you may run',
};

/** A program that is spoken to in lines. Its first fault ends the dialogue. */
export class EngineProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly failure = new AbortController();
  private readonly closed: Promise<unknown>;
  private onLine: ((line: string) => void) | undefined;
  private stderr = '';
  private recent = { since: 0, characters: 0 };
  private isKilled = false;
  private hasPrinted = false;

  constructor(
    program: string,
    args: readonly string[],
    private readonly isVerbose: boolean,
  ) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRET_VARIABLE.test(name)));
    // In a process group of its own, whatever it starts can be ended with it.
    this.child = spawn(program, args, { env, detached: HAS_GROUPS });
    process.once('exit', this.kill);
    this.closed = new Promise((resolve) => this.child.once('close', resolve));
    this.child.on('error', (error) =>
      this.fail(`${quote(program)} could not be started: ${START_ERRORS[codeOf(error) ?? ''] ?? messageOf(error)}`),
    );
    this.child.once('exit', (code, signal) => {
      this.kill();
      void this.closedWithin(LAST_OUTPUT_MS).then(() =>
        this.fail(signal ? `was ended by ${signal}` : `stopped with exit code ${String(code)}`),
      );
    });
    // A closed input shows as an exit, or as no answer.
    this.child.stdin.on('error', () => undefined);
    this.read('stdout', '<', (line) => this.onLine?.(line));
    this.child.stdout.once('data', () => (this.hasPrinted = true));
    this.read('stderr', '!');
    this.child.stderr.on('data', (text: string) => (this.stderr = (this.stderr + text).slice(-STDERR_KEPT.characters)));
  }

  /** Aborted with an `EngineFault`. */
  get failed(): AbortSignal {
    return this.failure.signal;
  }

  get hasStarted(): boolean {
    return this.child.pid !== undefined;
  }

  describeStderr(): string[] {
    const lines = this.stderr.split(/[\r\n]+/).filter((line) => line.trim());
    return lines.length === 0
      ? []
      : ['Its stderr ended:', ...lines.slice(-STDERR_KEPT.lines).map((line) => `  ${line}`)];
  }

  /** Sends the commands, and gives each line that follows to `read` until that returns the answer. */
  ask<T>(commands: readonly string[], limitMs: number, read: LineReader<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.failed.throwIfAborted();
      let lastLine = '';
      const timer = setTimeout(() => {
        const printed = lastLine && ` (the last that it printed was ${quote(lastLine)})`;
        const late = `did not answer ${quote(commands.at(-1))} within ${Math.round(limitMs / 1000)} s${printed}`;
        const advice = this.hasPrinted ? read.advice?.() : FLUSH;
        this.fail(advice ? `${late}. ${advice}` : late);
      }, limitMs);
      const finish = (): void => {
        clearTimeout(timer);
        this.onLine = undefined;
        this.failed.removeEventListener('abort', onFailure);
      };
      const onFailure = (): void => {
        finish();
        reject(this.failed.reason as Error);
      };
      this.failed.addEventListener('abort', onFailure);
      this.onLine = (line) => {
        lastLine = line || lastLine;
        const answer = read(line);
        if (answer === undefined) return;
        finish();
        resolve(answer);
      };
      for (const command of commands) this.send(command);
    });
  }

  /** Stops waiting for any answer. */
  abandon(): void {
    this.fail('was closed');
  }

  /** Asks it to quit, and then ends it and all that it started. */
  async close(): Promise<void> {
    this.abandon();
    if (!this.isKilled) this.send('quit');
    this.child.stdin.end();
    await this.closedWithin(QUIT_MS);
    this.kill();
    await this.closedWithin(QUIT_MS);
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream.destroy();
  }

  private send(command: string): void {
    if (this.isVerbose) warnLines([`> ${command}`]);
    this.child.stdin.write(`${command}\n`);
  }

  private read(stream: 'stdout' | 'stderr', mark: string, onLine?: (line: string) => void): void {
    let unfinished = '';
    this.child[stream].setEncoding('utf8').on('data', (text: string) => {
      if (this.failed.aborted) return;
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      if (stream === 'stderr') unfinished = unfinished.slice(-MAX_LINE);
      if (this.isFlood(text) || unfinished.length > MAX_LINE) {
        this.fail(`flooded its output with ${quote(lines.find((line) => line.trim()) ?? unfinished)}`);
        this.kill();
        return;
      }
      for (const line of lines) {
        if (this.isVerbose && line.trim()) warnLines([`${mark} ${line.trimEnd()}`]);
        onLine?.(line.trim());
      }
    });
  }

  private isFlood(text: string): boolean {
    const now = performance.now();
    if (now - this.recent.since > FLOOD.withinMs) this.recent = { since: now, characters: 0 };
    return (this.recent.characters += text.length) > FLOOD.characters;
  }

  private fail(what: string): void {
    this.failure.abort(new EngineFault(what));
  }

  private closedWithin(ms: number): Promise<unknown> {
    return Promise.race([this.closed, sleep(ms, undefined, { ref: false })]);
  }

  /** Only once, since the system may give the id to another process afterwards. */
  private readonly kill = (): void => {
    const { pid } = this.child;
    process.off('exit', this.kill);
    if (this.isKilled || pid === undefined) return;
    this.isKilled = true;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
  };
}
