import type { Problem } from '@outflank/rules';
import { printable } from '@outflank/safe-text';

/** Offsets in a file's text. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A problem or a warning, at its place in a file. */
export interface Finding extends Problem {
  readonly range: Range;
}

export const findingAt = (code: string, message: string, start: number, end = start + 1, path = ''): Finding => ({
  code,
  path,
  message,
  range: { start, end },
});

/** A file of JSON may be one long line, so only this much of it is shown on each side of the place. */
const SHOWN_BEFORE = 60;
const SHOWN_AFTER = 100;

const shown = (text: string): string => printable(text.replaceAll('\t', '  '));
const widthOf = (text: string): number => Array.from(text).length;

/** The text of a file, and the name by which messages call it. */
export class Source {
  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  /** Both count from 1. */
  place(offset: number): { line: number; column: number } {
    const lines = this.text.slice(0, offset).split('\n');
    return { line: lines.length, column: widthOf(lines.at(-1) ?? '') + 1 };
  }

  lineAround(offset: number): Range {
    const end = this.text.indexOf('\n', offset);
    return { start: this.text.slice(0, offset).lastIndexOf('\n') + 1, end: end < 0 ? this.text.length : end };
  }

  /** The line on which a range starts, with carets under the range. Nothing, if the line is blank. */
  excerpt({ start, end }: Range): string[] {
    const line = this.lineAround(start);
    const [from, to] = [Math.max(line.start, start - SHOWN_BEFORE), Math.min(line.end, start + SHOWN_AFTER)];
    if (this.text.slice(from, to).trim() === '') return [];
    const before = (from > line.start ? '…' : '') + shown(this.text.slice(from, start));
    const after = shown(this.text.slice(start, to)) + (to < line.end ? '…' : '');
    const carets = '^'.repeat(Math.max(1, widthOf(shown(this.text.slice(start, Math.min(end, to))))));
    const number = String(this.place(start).line);
    return [
      `  ${number} | ${before}${after}`,
      `  ${' '.repeat(number.length)} | ${' '.repeat(widthOf(before))}${carets}`,
    ];
  }
}
