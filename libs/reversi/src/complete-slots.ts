import { directionsOf, hexagonOf } from '@outflank/coordinates';
import { keysIn } from '@outflank/rules';
import { COLOURS } from './board/cell';
import { layoutFor } from './board/layouts';
import type { Slots } from './slots';

function ofHexagon(filled: Slots, side: number): Partial<Slots> {
  const layout = hexagonOf(side);
  const { rows, columns } = layout;
  // Another size stays as it was given, for the check that refuses it.
  if (keysIn(filled, 'size').length > 0 && (filled.size.rows !== rows || filled.size.columns !== columns)) return {};
  const directions = keysIn(filled, 'directions').length > 0 ? filled.directions : directionsOf(layout);
  return { size: { rows, columns, tiles: 'hexagons' }, directions };
}

/** Teams bring their own seats, and a start for them, unless a module gives the seats. */
function ofSeats(filled: Slots): Partial<Slots> {
  const inTeams = COLOURS.filter((colour) => filled.teams?.some((team) => team.includes(colour)));
  const byTeams = inTeams.length > 2 && keysIn(filled, 'seats').length === 0;
  const usualLayout = byTeams ? layoutFor(inTeams.length) : filled.usualLayout;
  return { ...(byTeams && { seats: inTeams }), ...(keysIn(filled, 'layout').length === 0 && { layout: usualLayout }) };
}

export const completeSlots = (filled: Slots): Partial<Slots> => ({
  ...(filled.hexagon !== null && ofHexagon(filled, filled.hexagon)),
  ...ofSeats(filled),
});
