import { absentSeat, quote, suggest, z, type Objection } from '@outflank/rules';
import { santoriniModule } from '../shape';
import type { Slots } from '../slots';

export function unknownCardObjections(key: string, path: (string | number)[], slots: Slots): Objection<Slots>[] {
  const known = slots.writtenCards.map(({ self }) => self.key);
  if (known.includes(key)) return [];
  const hint = known.length > 0 ? suggest(key, known) : '. Write it under `rules`, or extend a variant that has it.';
  return [{ code: 'unknown-card', path, message: `These rules have no card ${quote(key)}${hint}` }];
}

const card = (seat: string) =>
  z.string().max(80).toLowerCase().optional().describe(`The key of the \`rule\` that ${seat} holds.`);

export const deal = santoriniModule({
  id: 'deal',
  version: 1,
  summary: 'Deals cards that are written as data, such as inherited ones, whatever their own `seat` says.',
  parameters: z.strictObject({
    blue: card('Blue'),
    white: card('White'),
    orange: card('Orange'),
    black: card('Black'),
  }),
  conflicts: { draft: 'The draft deals every card.' },
  explainRule: () => ({ title: 'Dealt cards', text: 'The cards are dealt before the game begins.' }),
  strategy: (cards) => ({ deal: cards }),
  check: (cards, { slots, seats }) =>
    Object.entries(cards).flatMap(([seat, key]) =>
      key
        ? [
            ...absentSeat(seat, seats).map((each) => ({ ...each, path: [seat] })),
            ...unknownCardObjections(key, [seat], slots),
          ]
        : [],
    ),
  contract: {},
});
