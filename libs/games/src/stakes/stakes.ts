import type { Setup } from '@outflank/rules';

/** What a game counts towards. */
export interface Stakes {
  readonly rated: boolean;
  readonly tournament: { readonly id: string; readonly round: number } | null;
}

type Tagged = Pick<Setup, 'tags'>;

export function stakesOf({ tags: { rated, tournament: id, round } = {} }: Tagged): Stakes {
  const isInTournament = typeof id === 'string' && typeof round === 'number';
  return { rated: rated === true, tournament: isInTournament ? { id, round } : null };
}

export function hasStakes(setup: Tagged): boolean {
  const { rated, tournament } = stakesOf(setup);
  return rated || tournament !== null;
}

/** Undefined for a casual game, whose GameCreated has no `tags`. */
export function tagsFor({ rated, tournament }: Partial<Stakes>): Setup['tags'] {
  if (!rated && !tournament) return undefined;
  return { ...(rated && { rated }), ...(tournament && { tournament: tournament.id, round: tournament.round }) };
}
