import type { Seat, Teams } from '@outflank/rules';

/** A row for each seat or team, and one for `draws`. `key` is where its numbers are, and partners have the same. */
export function winRows(
  wins: Readonly<Record<Seat, number>>,
  teams: Teams | undefined,
): { label: string; key: string }[] {
  const sides = [...(teams ?? Object.keys(wins).map((seat) => [seat])), ['draws']];
  return sides.map((side) => ({ label: side.join('+'), key: side[0] ?? '' }));
}
