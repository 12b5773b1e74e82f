import { quote } from '@outflank/rules';
import { isUncolouredPlayer, roleOf, type Role } from './headers';
import type { Layout } from './layout';

/** Which column holds what. */
export class Columns {
  /** About whole columns, and so given once. */
  readonly warnings: string[] = [];
  /** Whether the players are named without their colours, so that a result such as 1-0 may be either's. */
  readonly lacksColours: boolean;
  /** The columns of rules that a table cannot hold, with their headers. */
  readonly setups: readonly (readonly [number, string])[];
  private readonly roles = new Map<Role, number>();

  constructor(
    readonly header: readonly string[],
    readonly moves: number,
    readonly sample: Layout['sample'],
    withGames: readonly number[] = [],
  ) {
    for (const [column, name] of header.entries()) {
      const role = roleOf(name);
      if (column === moves) continue;
      const why = this.whyUnused(role, column, withGames);
      if (why) this.warnings.push(`The column ${quote(name)} is not used. ${why}`);
      else if (role && !this.roles.has(role)) this.roles.set(role, column);
    }
    this.setups = [...header.entries()].filter(([, name]) => roleOf(name) === 'setup');
    this.lacksColours = header.some(isUncolouredPlayer) && !this.has('black') && !this.has('white');
    if (!header.some(roleOf))
      this.warnings.push(
        'Only the moves are read, since no header says what the other columns hold. Add one, such as Black,White,Date,Result,Moves.',
      );
  }

  has(role: Role): boolean {
    return this.roles.has(role);
  }

  /** -1 if there is no such column. */
  indexOf(role: Role): number {
    return this.roles.get(role) ?? -1;
  }

  headerOf(role: Role): string {
    return this.cell(this.header, role);
  }

  cell(cells: readonly string[], role: Role): string {
    return cells[this.indexOf(role)] ?? '';
  }

  /** Those in the sample that are not empty. */
  valuesOf(role: Role): string[] {
    return this.sample.map((cells) => this.cell(cells, role)).filter(Boolean);
  }

  private whyUnused(role: Role | null, column: number, withGames: readonly number[]): string | null {
    const name = this.header[column] ?? '';
    if (role === 'opening' || role === 'setup') return null;
    if (role === null || role === 'moves')
      return withGames.includes(column) ? `The moves are taken from ${this.nameOf(this.moves)}.` : null;
    if (isUncolouredPlayer(name))
      return 'It does not say who had which colour. Name the columns of players Black and White.';
    if (role === 'unclear')
      return 'To have it read, give it a header such as Black, Black score, Black rating, Winner, Result or Date.';
    if (this.has(role)) return `It would hold the same as ${this.nameOf(this.indexOf(role))}.`;
    const values = this.sample.map((cells) => cells[column]).filter(Boolean);
    const isNumbers =
      (role === 'black' || role === 'white') &&
      values.length > 0 &&
      values.every((value) => /^\d{1,3}(?:\.\d)?$/.test(value ?? ''));
    return isNumbers ? `It has numbers, not names. If they are discs, name it ${quote(`${name} score`)}.` : null;
  }

  private nameOf(column: number): string {
    return columnName(this.header, column);
  }
}

export const columnName = (header: readonly string[], column: number): string =>
  header[column] ? quote(header[column]) : `column ${column + 1}`;
