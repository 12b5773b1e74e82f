import type { OutflankClient, Variant } from '@outflank/client';
import { parentsOf } from '@outflank/rules';

/** Those of a revision's parents, as they are now, that have changed since the revision was published. */
export async function newerParents(client: OutflankClient, variant: Variant): Promise<Variant[]> {
  const parents = await Promise.all(parentsOf(variant.definition).map((name) => client.variants.get(name)));
  return parents.filter(({ changedAt }) => changedAt > variant.publishedAt);
}
