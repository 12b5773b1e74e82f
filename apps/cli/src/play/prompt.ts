import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

export interface PromptOptions {
  readonly input: Readable;
  readonly output: Writable;
  /** With a pipe at either end there is no prompt, echo or editing. */
  readonly interactive: boolean;
  /** Earlier lines, newest first. The same array is kept up to date. */
  readonly history: string[];
  /** The words that could come next, after these whole ones. */
  readonly complete: (before: readonly string[]) => readonly string[];
  /** Ctrl-C, other than on a line with text, which it just clears. */
  readonly onInterrupt: (isBusy: boolean) => void;
}

const HISTORY_SIZE = 500;

/** Reads one line at a time, and prints other output without disturbing the line being typed. */
export class Prompt {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private isWaiting = false;
  private isClosed = false;

  constructor(private readonly options: PromptOptions) {
    const { input, output, interactive, history } = options;
    this.reader = createInterface({
      input,
      ...(interactive && { output, completer: (line: string) => this.complete(line) }),
      terminal: interactive,
      prompt: '',
      history,
      historySize: HISTORY_SIZE,
      removeHistoryDuplicates: true,
      crlfDelay: Infinity,
    });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on('close', () => (this.isClosed = true)).on('SIGINT', () => this.interrupt());
    // A terminal that has been closed gives EIO, which is just the end of the input.
    this.reader.on('error', () => this.close());
  }

  /** Null at the end of the input. Lines that were typed or piped ahead wait their turn. */
  async read(prompt: string): Promise<string | null> {
    const { interactive, output } = this.options;
    if (interactive && !this.isClosed) {
      this.reader.setPrompt(prompt);
      this.reader.prompt(true);
    }
    this.isWaiting = true;
    const next = await this.lines.next().catch(() => ({ done: true }) as const);
    this.isWaiting = false;
    if (interactive && next.done) output.write('\n');
    else if (interactive && !this.isClosed) this.erase();
    this.reader.setPrompt('');
    return next.done ? null : next.value;
  }

  /** Lets `write` print whole lines above the prompt. The text typed so far, and the cursor, stay as they were. */
  above(write: () => void): void {
    if (!this.options.interactive || this.isClosed) {
      write();
      return;
    }
    const rows = this.erase();
    write();
    // Readline moves the cursor up by this many rows before it redraws, so those rows are added first.
    this.options.output.write('\n'.repeat(rows));
    this.reader.prompt(true);
  }

  close(): void {
    if (!this.isClosed) this.reader.close();
  }

  /** Gives the number of rows by which the cursor went up. */
  private erase(): number {
    const { output } = this.options;
    const { rows } = this.reader.getCursorPos();
    moveCursor(output, 0, -rows);
    cursorTo(output, 0);
    clearScreenDown(output);
    return rows;
  }

  private interrupt(): void {
    const wasEmpty = this.reader.line === '';
    this.reader.write(null, { ctrl: true, name: 'e' });
    this.reader.write(null, { ctrl: true, name: 'u' });
    if (wasEmpty || !this.isWaiting) this.options.onInterrupt(!this.isWaiting);
  }

  private complete(line: string): [string[], string] {
    const before = line.trimStart().split(/\s+/);
    const start = before.pop() ?? '';
    const matches = this.options.complete(before).filter((word) => word.startsWith(start));
    const words = [...new Set(matches)];
    return [words.length === 1 ? words.map((word) => `${word} `) : words, start];
  }
}
