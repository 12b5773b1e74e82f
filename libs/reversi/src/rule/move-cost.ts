import { stepsIn, timesOver, type Work } from '@outflank/rules';
import { hasEffects, type Slots } from '../slots';
import type { ReversiBounds } from './context';
import { tablesOf } from './grid-tables';
import type { Reading, Stage } from './reading';

/** For each square, when the placements are listed. */
const flipsAsked = ({ flipless, permits }: Slots): number => (flipless || permits.length > 0 ? 2 : 1);

/** The bounds under these slots and rules. Flips come first, since the cost of listing placements rests on theirs. */
function boundsOf(slots: Slots, readings: readonly Reading[]): ReversiBounds {
  const tables = tablesOf(slots);
  const { line, reach } = tables.extents();
  const [places, ways] = [slots.size.rows * slots.size.columns, slots.directions.length];
  const steps = (stage: Stage, bounds: ReversiBounds): number =>
    stepsIn(readings.flatMap((reading) => reading.workAt(stage, bounds)));
  const plain = {
    ...slots.size,
    places,
    seats: slots.seats.length,
    line,
    reach,
    ways,
    wave: places,
    flipping: 0,
    listing: 0,
  };
  const withFlips = { ...plain, flipping: 8 + reach / 2 + reach ** 2 / 64 + steps('flips', plain) };
  return {
    ...withFlips,
    listing:
      places * (flipsAsked(slots) * withFlips.flipping + steps('square', withFlips) + steps('placement', withFlips)),
  };
}

/** How often each stage can run for one move, with its contracts and the next list of moves. */
function timesFor(slots: Slots, { places, seats }: ReversiBounds): Record<Stage, number> {
  // The server's own passes are further plies.
  const plies = slots.stuck === 'auto-pass' && (hasEffects(slots) || slots.history.length > 0) ? seats : 1;
  // The placements are listed before the move, for each seat after it, for the next move, and to see if a turn is kept.
  const listings = 2 + plies * (seats + (hasEffects(slots) ? 2 : 0));
  return {
    flips: (flipsAsked(slots) * listings + 3) * places,
    square: listings * places,
    placement: 3 * places,
    choices: listings,
    ply: slots.stuck === 'auto-pass' ? seats : 1,
    once: 1,
    score: 7 * seats,
  };
}

/** The most that each part of a rule can add to a move. */
function workFor(reading: Reading, slots: Slots, bounds: ReversiBounds): Work[] {
  return Object.entries(timesFor(slots, bounds)).flatMap(([stage, times]) =>
    timesOver(times, reading.workAt(stage as Stage, bounds)),
  );
}

interface Costs {
  readonly bounds: ReversiBounds;
  /** By the rules' keys. */
  readonly work: ReadonlyMap<string, readonly Work[]>;
}

const known = new WeakMap<Slots, Costs>();

/** For all the rules that fill these slots. Each of them asks, so it is worked out once. */
export function costsOf(slots: Slots, readings: readonly Reading[]): Costs {
  let costs = known.get(slots);
  if (!costs) {
    const bounds = boundsOf(slots, readings);
    const work = new Map(readings.map((reading) => [reading.state.self.key, workFor(reading, slots, bounds)]));
    known.set(slots, (costs = { bounds, work }));
  }
  return costs;
}
