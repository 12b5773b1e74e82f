/** The address of a variant's page. With a game, the page has that game's own options too. */
export function variantPath(name: string, revision?: number | null, game?: string): string {
  const query = new URLSearchParams({
    ...(revision && { revision: String(revision) }),
    ...(game && { game }),
  }).toString();
  return `/variants/${encodeURIComponent(name)}${query && `?${query}`}`;
}
