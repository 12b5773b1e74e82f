import { z } from '@outflank/rules';
import { gods } from '../gods';
import { santoriniModule } from '../shape';
import { GOD } from '../tags';
import { unknownCardObjections } from './deal';

const pool = z
  .array(z.string().max(80).toLowerCase())
  .min(2)
  .max(100)
  .refine((ids) => new Set(ids).size === ids.length, 'A god is in the pool twice. Nobody shares a card.')
  .describe('The cards to draft from: the id of a god, or the key of a `rule`, such as `rule:mason`.');

export const godDraft = santoriniModule({
  id: 'god-draft',
  version: 1,
  summary:
    'Blue offers a card for each player from a pool. The others choose in turn, and Blue takes the last and names who starts.',
  parameters: z.strictObject({ pool }),
  example: { pool: gods.slice(0, 4).map(({ id }) => id) },
  conflicts: { [GOD]: 'The draft deals every card.', firstSeat: 'The draft says who starts.' },
  activates: ({ pool }) => ({ ids: pool, tag: GOD, parameters: { seat: null }, listedIn: 'pool' }),
  explainRule: ({ pool }) => ({
    title: 'Draft',
    text: `Blue offers one of the ${pool.length} cards for each player, takes the one that is not chosen, and names who starts.`,
  }),
  strategy: ({ pool }) => ({ draft: pool.toSorted() }),
  check: ({ pool }, { slots }) =>
    pool.flatMap((name, index) => (name.includes(':') ? unknownCardObjections(name, ['pool', index], slots) : [])),
  contract: {
    Start: {
      ensuresInstead: {
        'no-draft': {
          id: 'draft-opens',
          description: 'The first seat is to offer cards, with the whole pool on the table.',
          holds: ({ next, after: { seats, position } }, { pool }) =>
            next === seats[0] &&
            position.stage.kind === 'draft' &&
            position.stage.cards.join() === pool.toSorted().join(),
        },
      },
    },
  },
});
