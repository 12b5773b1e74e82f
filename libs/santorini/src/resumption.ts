import { sameJson, z, type Memory, type ResumptionCheck } from '@outflank/rules';
import { TOP } from './board/board';
import { nameOf, SpaceGrid } from './board/space';
import { cardsByKey, cardsDealtTo, cardTextsOf } from './dealing';
import { WORKERS_EACH } from './flow/set-up';
import { positionSchema } from './position';
import { seatsFor } from './seats';
import type { Slots } from './slots';

const spaceSchema = ({ size }: Slots) => z.enum(SpaceGrid.sized(size).cells.map(nameOf));

function startSchema(slots: Slots) {
  const { size, players } = slots;
  const [seat, space] = [z.enum(seatsFor(players)), spaceSchema(slots)];
  const spaces = z.array(space).max(size.rows * size.columns * (TOP + 1));
  const heights = z
    .array(
      z
        .string()
        .regex(/^[0-3]+$/)
        .length(size.columns),
    )
    .length(size.rows);
  const movement = z.object({ from: space, to: space });
  const workers = z
    .array(z.object({ owner: seat, number: z.int().min(0).max(WORKERS_EACH), at: space }))
    .max(players * WORKERS_EACH);
  return z.object({
    position: positionSchema.extend({ heights, domes: spaces }).refine((each) => (each.players ?? 2) === players),
    starter: seat,
    soFar: z.object({
      start: z.object({ heights, domes: spaces, workers }),
      workers,
      step: movement.extend({ rise: z.int().min(-TOP).max(TOP) }).nullable(),
      stepper: z.int().min(0).max(9).optional(),
      climbed: z.boolean(),
      descended: z.boolean(),
      built: spaces,
      forced: movement.nullable(),
    }),
  });
}

/** The keys and value types of a card's state. A card always stores the same flags and small counts. */
const kindsIn = (state: unknown): unknown =>
  Object.entries(state ?? {})
    .map(([key, value]) => `${key} ${z.int().min(0).max(1000).safeParse(value).success ? 'count' : typeof value}`)
    .sort();

export const checkResumption: ResumptionCheck = ({ start, memory }, slots) => {
  const own = slots as Slots;
  const written = startSchema(own).safeParse(start).data;
  if (!written || !sameJson(written.position.stage, start.position.stage)) return 'It is not a position of Santorini.';
  const { domes, powers, uses, stage, cardTexts } = written.position;
  const taken = [...domes, ...written.soFar.workers.map(({ at }) => at)];
  if (new Set(taken).size < taken.length) return 'Two things stand on one space.';

  const cards = cardsByKey(own);
  const held = Object.values(powers).flatMap((power) => power?.card ?? []);
  // One of three may be out.
  const seats = seatsFor(own.players).filter((seat) => own.players !== 3 || seat in powers);
  const isDealt = seats.every((each) => cardsDealtTo(each, own).every(({ self }) => powers[each]?.card === self.key));
  if (!isDealt || !sameJson(cardTexts ?? null, cardTextsOf(own) ?? null) || !held.every((card) => cards.has(card)))
    return 'The cards are not those that its rules deal.';
  const used = Object.values(uses ?? {}).flat();
  const givers = held.flatMap((card) => (cards.get(card)?.power.reassigns ? [card] : []));
  const usable = [...held, ...givers.flatMap((card) => cards.get(card)?.draws ?? [])];
  // The card that gave them may have gone out with its seat.
  const mayDiffer = givers.length > 0 || seats.length < own.players;
  if (uses && (!mayDiffer || new Set(used).size < used.length || !used.every((card) => usable.includes(card))))
    return 'The powers are not ones that its cards can give.';
  if (stage.kind === 'draft' && ![...stage.cards, ...(stage.offered ?? [])].every((card) => own.draft?.includes(card)))
    return 'The cards on the table are not those that its rules offer.';
  if ('phase' in stage && !/^[\w-]{1,40}$/.test(stage.phase)) return 'Its stage has no such phase.';
  if ('worker' in stage && !spaceSchema(own).nullable().safeParse(stage.worker).success)
    return 'Its stage names no space.';

  const hasValidStates = Object.entries(memory).every(([key, bySeat]) => {
    const card = cards.get(key);
    if (card?.written) return card.written.fits(memory as Memory);
    const fresh = card?.power.fresh;
    return !fresh || Object.values(bySeat).every((state) => sameJson(kindsIn(state), kindsIn(fresh)));
  });
  return hasValidStates ? null : 'A card is in a state that it cannot have.';
};
