import type { OutflankClient, Variant } from '@outflank/client';

/** A revision's parent as it is now, if that has been published since the revision was. */
export async function newerParent(client: OutflankClient, variant: Variant): Promise<Variant | undefined> {
  const name = variant.definition.extends;
  if (typeof name !== 'string') return undefined;
  const parent = await client.variants.get(name);
  return parent.publishedAt > variant.publishedAt ? parent : undefined;
}
