import { capitalised } from '@outflank/client';
import { DISCS } from '@outflank/reversi';
import { ruleName } from './games/data-rules';
import type { PlayEvent, PlayState } from './games/open-game';

/** A list, a value for each square that has one of its own, or a single value. */
function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.join(' ') || 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' || typeof value === 'string') return String(value) || 'none';
  if (typeof value !== 'object' || value === null) return 'none';
  const bySquare = Object.entries(value).map(([square, each]) => `${square}=${describeValue(each)}`);
  return bySquare.join(' ') || 'as at the start';
}

const bySeat = (values: readonly (readonly [string, unknown])[]): string =>
  values.map(([seat, value]) => `${capitalised(seat)} ${describeValue(value)}`).join(', ');

export const scoreLine = (score: Readonly<Record<string, number>>): string => `Score: ${bySeat(Object.entries(score))}`;

/** A line for each value that a rule remembers, such as `walls (wall): Black 0, White 1`. */
export function stateLines({ position, seats }: PlayState): string[] {
  const rules = position && 'board' in position ? (position.state ?? {}) : {};
  return Object.entries(rules).flatMap(([key, owners]) => {
    const line = (name: string, text: string): string => `${name} (${ruleName(key)}): ${text}`;
    const holders = Object.keys(seats).filter((seat) => owners[seat]);
    const names = new Set(holders.flatMap((seat) => Object.keys(owners[seat] ?? {})));
    return [
      ...Object.entries(owners.game ?? {}).map(([name, value]) => line(name, describeValue(value))),
      ...[...names].map((name) => line(name, bySeat(holders.map((seat) => [seat, owners[seat]?.[name]])))),
    ];
  });
}

function describeChange(to: string, squares: readonly string[]): string {
  const [seat] = Object.entries(DISCS).find(([, disc]) => disc === to) ?? [];
  const listed = squares.join(' ');
  if (seat) return `gives ${listed} to ${capitalised(seat)}`;
  if (to === '.') return `empties ${listed}`;
  return squares.length === 1 ? `makes ${listed} a hole` : `makes holes of ${listed}`;
}

/** A sentence for a SquaresChanged. */
export function describeChanges({ data }: PlayEvent): string {
  const changes = data.changes as readonly { square: string; to: string }[];
  const squaresOf = (content: string): string[] => changes.flatMap(({ square, to }) => (to === content ? square : []));
  const parts = [...new Set(changes.map(({ to }) => to))].map((to) => describeChange(to, squaresOf(to)));
  return `Rule ${ruleName(String(data.module))} ${parts.join(', and ')}.`;
}
