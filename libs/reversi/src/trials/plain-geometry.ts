import { keysIn } from '@outflank/rules';
import { ALL_DIRECTIONS, flatNeighbour } from '../board/geometry';
import type { Square } from '../board/square';
import { outflankedBy } from '../flips';
import type { Slots, Turn } from '../slots';

const PLAIN = { neighbour: flatNeighbour, directions: ALL_DIRECTIONS, fixed: [] } satisfies Partial<Slots>;
const GEOMETRY_SLOTS = Object.keys(PLAIN) as (keyof typeof PLAIN)[];

/** Each set of slots has its lines worked out once, so these are kept. */
const known = new WeakMap<Slots, { rule: string; without: Slots }[]>();

function withoutEach(slots: Slots): { rule: string; without: Slots }[] {
  const all =
    known.get(slots) ??
    GEOMETRY_SLOTS.flatMap((slot) =>
      keysIn(slots, slot).map((rule, index) => {
        const value = slot === 'fixed' ? slots.fixed.toSpliced(index, 1) : PLAIN[slot];
        return { rule, without: { ...slots, [slot]: value } };
      }),
    );
  known.set(slots, all);
  return all;
}

/** For each module that changes the lines: the discs that a placement outflanks only with it, and only without. */
export function geometryChanges(turn: Turn, square: Square): { rule: string; gained: Square[]; lost: Square[] }[] {
  return withoutEach(turn.slots).map(({ rule, without }) => {
    const [own, plain] = [outflankedBy(turn, square), outflankedBy({ ...turn, slots: without }, square)];
    return {
      rule,
      gained: own.filter((disc) => !plain.includes(disc)),
      lost: plain.filter((disc) => !own.includes(disc)),
    };
  });
}
