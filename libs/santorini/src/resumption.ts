import { sameJson, z, type Memory, type ResumptionCheck } from '@outflank/rules';
import { TOP } from './board/board';
import { nameOf, SIDE, SPACES } from './board/space';
import { cardsDealtTo, cardTextsOf, knownCards } from './dealing';
import { WORKERS_EACH } from './flow/set-up';
import { positionSchema } from './position';
import { SEATS, type Slots } from './slots';

const seat = z.enum(SEATS);
const space = z.enum(SPACES.map(nameOf));
const spaces = z.array(space).max(SPACES.length * (TOP + 1));
const heights = z.array(z.string().regex(/^[0-3]{5}$/)).length(SIDE);
const movement = z.object({ from: space, to: space });
const workers = z
  .array(z.object({ owner: seat, number: z.int().min(0).max(WORKERS_EACH), at: space }))
  .max(SEATS.length * WORKERS_EACH);

const startSchema = z.object({
  position: positionSchema.extend({ heights, domes: spaces }),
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

/** The keys and value types of a card's state. A card always stores the same flags and small counts. */
const kindsIn = (state: unknown): unknown =>
  Object.entries(state ?? {})
    .map(([key, value]) => `${key} ${z.int().min(0).max(1000).safeParse(value).success ? 'count' : typeof value}`)
    .sort();

export const checkResumption: ResumptionCheck = ({ start, memory }, slots) => {
  const written = startSchema.safeParse(start).data;
  if (!written || !sameJson(written.position.stage, start.position.stage)) return 'It is not a position of Santorini.';
  const { domes, powers, stage, cardTexts } = written.position;
  const taken = [...domes, ...written.soFar.workers.map(({ at }) => at)];
  if (new Set(taken).size < taken.length) return 'Two things stand on one space.';

  const own = slots as Slots;
  const cards = new Map(knownCards(own).map((card) => [card.self.key, card]));
  const held = Object.values(powers).flatMap((power) => power?.card ?? []);
  const isDealt = SEATS.every((each) => cardsDealtTo(each, own).every(({ self }) => powers[each]?.card === self.key));
  if (!isDealt || !sameJson(cardTexts ?? null, cardTextsOf(own) ?? null) || !held.every((card) => cards.has(card)))
    return 'The cards are not those that its rules deal.';
  if (stage.kind === 'draft' && !stage.cards.every((card) => own.draft?.includes(card)))
    return 'The cards on the table are not those that its rules offer.';
  if ('phase' in stage && !/^[\w-]{1,40}$/.test(stage.phase)) return 'Its stage has no such phase.';
  if ('worker' in stage && !space.nullable().safeParse(stage.worker).success) return 'Its stage names no space.';

  const hasValidStates = Object.entries(memory).every(([key, bySeat]) => {
    const card = cards.get(key);
    if (card?.written) return card.written.fits(memory as Memory);
    const fresh = card?.power.fresh;
    return !fresh || Object.values(bySeat).every((state) => sameJson(kindsIn(state), kindsIn(fresh)));
  });
  return hasValidStates ? null : 'A card is in a state that it cannot have.';
};
