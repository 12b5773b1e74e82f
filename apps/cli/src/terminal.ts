import { printable, printableLines, withoutPasswords } from '@outflank/safe-text';
import { padded, widthOf } from './text-width';

export { printable };

/** Such as `1 game` or `1,200 games`. */
export const pluralize = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Writes lines of a result to standard output. */
export function print(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Writes a file's text: exactly where it is redirected, and with what a terminal would act on escaped where it is not. */
export function printFile(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printableLines(text).replace(/\n?$/, '\n') : text);
}

export function printJson(value: unknown): void {
  print(...JSON.stringify(value, null, 2).split('\n'));
}

/** Prints rows in aligned columns. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  for (const row of cells) {
    print(
      row
        .map((cell, column) => padded(cell, widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
  }
}

/** Writes one line of progress, a warning or an error to standard error, without any password that it quotes. */
export function warn(message: string): void {
  const line = message
    .trimEnd()
    .replace(/(?<=[^.:\s])\r?\n\s*(?=[^\s(])/g, '; ')
    .replace(/\r?\n\s*/g, ' ');
  process.stderr.write(`${printable(withoutPasswords(line))}\n`);
}

/** Writes lines to standard error just as they are laid out. */
export function warnLines(lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
}
