// Control characters start escape sequences; the others break a line or reorder it.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Shows what a terminal would obey as `\uXXXX`, which inside JSON still reads back as the same text. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes lines of a result to standard output. */
export function print(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  print(...JSON.stringify(value, null, 2).split('\n'));
}

/** Prints rows in aligned columns. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  for (const row of cells) {
    print(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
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
    .replace(/\r?\n\s*/g, ' ')
    .replace(/(:\/\/[^\s:/]*:)\S*@/g, '$1***@')
    .replace(/([?&]password=)[^\s&']*/g, '$1***');
  process.stderr.write(`${printable(line)}\n`);
}

/** Writes lines to standard error just as they are laid out. */
export function warnLines(lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
}
