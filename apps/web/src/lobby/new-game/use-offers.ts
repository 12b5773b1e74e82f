import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { server } from '../../session/server';
import type { Variant, WrittenRules } from '../choices';
import { possibleOffers, taking, type Offer, type OfferContext } from './offers';
import { isGod, type Module } from './option';

const TYPING_MS = 300;

/** The offers that the server accepts together with the rules chosen so far, which it is asked in one request. */
export function useOffers(
  { name, revision }: Variant,
  options: readonly Module[],
  context: OfferContext,
  rules: WrittenRules,
) {
  const [written] = useDebouncedValue(JSON.stringify(rules), TYPING_MS, { leading: true });
  const offers = possibleOffers(options, context);

  async function acceptedWith(chosen: WrittenRules): Promise<Offer[]> {
    const candidates = offers.map((offer) => taking(offer, chosen, options.filter(isGod)));
    const [current, ...results] = (await server.variants.checkOptions(name, [chosen, ...candidates])).results;
    // A half-typed number spoils every candidate, and must not take the other controls away.
    if (!current?.ok && Object.keys(chosen).length > 0) return acceptedWith({});
    return offers.filter((_, index) => results[index]?.ok);
  }

  return useQuery({
    queryKey: ['offers', name, revision, options.map(({ id }) => id), context.seats, written],
    queryFn: () => acceptedWith(JSON.parse(written) as WrittenRules),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}
