import { queryOptions, useQuery } from '@tanstack/react-query';
import { namedSummariesOf, summariesOf } from '../game/data-rules';
import { server } from '../session/server';
import type { Variant } from './choices';

/** A variant's rules, with those that it inherits. */
export const rulesOf = ({ name, revision }: Pick<Variant, 'name' | 'revision'>) =>
  queryOptions({
    queryKey: ['variants', name, 'own rules', revision],
    queryFn: async () => (await server.variants.get(name, revision)).resolved.rules,
    staleTime: Infinity,
  });

/** Where a variant has no description, as one from the gallery has not, its house rules' summaries serve. */
export function useDescription(variant: Variant): string {
  const { data: rules = {} } = useQuery({ ...rulesOf(variant), enabled: !variant.description });
  if (variant.description) return variant.description;
  const summaries = summariesOf(rules);
  return (summaries.length > 1 ? namedSummariesOf(rules) : summaries).join(' ');
}
