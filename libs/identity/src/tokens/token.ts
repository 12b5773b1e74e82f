import { hash, randomBytes } from 'node:crypto';

/** The prefix says what a token is for, and lets a secret scanner recognise a leaked token. */
const PREFIXES = { player: 'ofp_', key: 'ofk_', reset: 'ofr_' } as const;

/** The kinds that say who is calling. */
type TokenKind = 'player' | 'key';

export function newToken(kind: keyof typeof PREFIXES): string {
  return PREFIXES[kind] + randomBytes(32).toString('base64url');
}

export function kindOfToken(token: string): TokenKind | null {
  if (token.startsWith(PREFIXES.player)) return 'player';
  return token.startsWith(PREFIXES.key) ? 'key' : null;
}

/** 256 random bits cannot be guessed, so a slow, salted hash would add nothing. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'hex');
}
