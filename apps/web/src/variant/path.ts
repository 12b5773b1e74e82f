interface Place {
  readonly revision?: number | null;
  /** The page then has that game's own options too. */
  readonly game?: string;
  /** Where in the game to come back to. */
  readonly ply?: string | null;
}

/** The address of a variant's page. */
export function variantPath(name: string, { revision, game, ply }: Place = {}): string {
  const query = new URLSearchParams({
    ...(revision && { revision: String(revision) }),
    ...(game && { game }),
    ...(ply && { ply }),
  }).toString();
  return `/variants/${encodeURIComponent(name)}${query && `?${query}`}`;
}
