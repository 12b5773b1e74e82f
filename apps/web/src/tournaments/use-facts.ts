import type { Tournament, TournamentSummary } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useQuery } from '@tanstack/react-query';
import { rulesOf } from '../lobby/variant-rules';
import { useVariants } from '../session/catalogue';
import { describeClock, pluralize } from '../shell/words';
import { SYSTEM_NAMES } from './words';

type Clock = Parameters<typeof describeClock>[0];

export function useVariantTitle({ variant }: TournamentSummary): string {
  return isolated(useVariants().data?.variants.find(({ name }) => name === variant.name)?.title ?? variant.name);
}

/** The tournament's own, or else its variant's. Null where there is none, and undefined until that is known. */
export function useClock({ variant, rules }: Tournament): Clock | null | undefined {
  const { data: inherited } = useQuery(rulesOf(variant));
  return ('clock' in rules ? rules.clock : inherited && (inherited.clock ?? null)) as Clock | null | undefined;
}

/** Such as `Reversi · 5 min + 3 s · Swiss · 12 players`. */
export function useFacts(tournament: Tournament): string {
  const { system, players, rated } = tournament;
  const clock = useClock(tournament);
  const title = useVariantTitle(tournament);
  return [title, clock && describeClock(clock), SYSTEM_NAMES[system], rated && 'Rated', pluralize(players, 'player')]
    .filter(Boolean)
    .join(' · ');
}
