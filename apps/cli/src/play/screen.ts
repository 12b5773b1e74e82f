import type { Writable } from 'node:stream';
import { printable } from '../terminal';
import { padded, widthOf } from '../text-width';
import { paint, wantsColour } from './colours';
import type { Preferences, TextRole } from './preferences';

/** Text in the colour that the user chose for a role, or in a piece's own. */
export type Span =
  string | { readonly text: string; readonly role: TextRole } | { readonly text: string; colour: string };
export type Line = string | readonly Span[];

type Output = Writable & { readonly isTTY?: boolean };

/**
 * Writes all of the client's output. Text is made printable before it is coloured, so a name cannot inject escape
 * sequences.
 */
export class Screen {
  /** Set by the prompt, which moves the line being typed out of the way. */
  around = (write: () => void): void => write();

  constructor(
    private readonly colours: Preferences['colours'],
    private readonly output: Output = process.stdout,
    private readonly errors: Output = process.stderr,
    private readonly env = process.env,
  ) {}

  print(lines: readonly Line[], role: TextRole = 'text'): void {
    this.write(this.output, lines, role);
  }

  info(text: string): void {
    this.print([text], 'info');
  }

  warn(text: string): void {
    this.write(this.errors, [`warning: ${oneLine(text)}`], 'warning');
  }

  error(text: string): void {
    this.write(this.errors, [`error: ${oneLine(text)}`], 'error');
  }

  format(line: Line, role: TextRole, stream = this.output): string {
    const spans = typeof line === 'string' ? [line] : line;
    const inColour = wantsColour(stream, this.env);
    return spans
      .map((span) => (typeof span === 'string' ? { text: span, role } : span))
      .map((span) => {
        const colour = 'role' in span ? this.colours[span.role] : span.colour;
        return inColour ? paint(printable(span.text), colour) : printable(span.text);
      })
      .join('');
  }

  private write(stream: Output, lines: readonly Line[], role: TextRole): void {
    this.around(() => stream.write(lines.map((line) => `${this.format(line, role, stream)}\n`).join('')));
  }
}

const oneLine = (text: string): string => text.trim().replace(/\r?\n\s*/g, ' ');

/** Pads the cells of each column to one width. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  return cells.map((row) =>
    row
      .flatMap((cell, column) => (widths[column] ? padded(cell, widths[column]) : []))
      .join('  ')
      .trimEnd(),
  );
}
