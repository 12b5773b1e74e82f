import { brokenNameRule, invalidField } from '@outflank/identity';

export const MAX_USERNAME_LENGTH = 64;

/** What two spellings of one username share: no letter case, width, ligature, invisible joiner or extra space. */
export function usernameKey(username: string): string {
  // Lower case comes first, since ẞ reaches SS only by way of ß.
  const folded = username.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return folded
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFKC');
}

/** As it is stored and shown. A phone's keyboard often adds a space. */
export function readUsername(typed: string): string {
  const username = typed.trim();
  const length = Array.from(username).length;
  const rule =
    length === 0 || length > MAX_USERNAME_LENGTH
      ? `text of 1 to ${MAX_USERNAME_LENGTH} characters, not all of them spaces`
      : brokenNameRule(username);
  if (rule !== null) throw invalidField('username', rule);
  return username;
}
