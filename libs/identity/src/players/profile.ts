export interface Profile {
  /** Null once erased. */
  readonly name: string | null;
  readonly engine: boolean;
  readonly suspended: boolean;
}

/** A player as anybody may see them. */
export interface Player {
  readonly id: string;
  /** Null once erased. */
  readonly name: string | null;
  /** Only for a player who registered as a program. */
  readonly engine?: true;
}

export const shownPlayer = (id: string, profile: Pick<Profile, 'name' | 'engine'> | undefined): Player => ({
  id,
  name: profile?.name ?? null,
  ...(profile?.engine && { engine: true }),
});
