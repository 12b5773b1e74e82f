export const leaderboardPath = (variant: string): string => `/ratings/${encodeURIComponent(variant)}`;

/** The lobby, set up for a rated game. */
export const ratedGamePath = (variant: string): string => `/?variant=${encodeURIComponent(variant)}&rated=1`;
