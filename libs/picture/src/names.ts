import { capitalised, type GameState } from '@outflank/client';
import { isolated } from '@outflank/safe-text';

/** Null is a free seat. */
export function nameOf(holder: GameState['seats'][string] | null | undefined): string {
  if (!holder) return 'Open seat';
  if (holder.bot) return `${capitalised(holder.bot.id)} bot`;
  return isolated(holder.name ?? 'Anonymous');
}

export const idInWords = (id: string): string => capitalised(id.replaceAll('-', ' '));

/** A card by the title that it was written with, or else by its id, which in a plugin may begin with its maker's name. */
export const nameOfCard = (
  id: string,
  texts: Readonly<Record<string, { readonly title: string }>> | undefined,
): string => texts?.[id]?.title ?? idInWords(id.slice(id.lastIndexOf('.') + 1));
