import type { Schemas } from '@outflank/client';
import { skinOf } from '../../boards/skins';

export type Entry = Schemas['GalleryEntryDto'];
export type Kind = Entry['kinds'][number];
export type Mix = Schemas['MixDto'];
export type Blank = NonNullable<Schemas['MixRequestDto']['blank']>;

/** In the order of the filter. */
export const KINDS: Readonly<Record<Kind, { readonly label: string; readonly meaning: string }>> = {
  ban: { label: 'Ban', meaning: 'Takes moves away' },
  allowance: { label: 'Allowance', meaning: 'Allows more placements, or a pass' },
  preference: { label: 'Preference', meaning: 'Makes some moves compulsory' },
  action: { label: 'Action', meaning: 'Adds a move' },
  flips: { label: 'Flips', meaning: 'Says which discs flip, or what they become' },
  trigger: { label: 'Trigger', meaning: 'Does something by itself' },
  turn: { label: 'Turn', meaning: 'Changes the turn, or who is next' },
  ending: { label: 'Ending', meaning: 'Ends the game at once' },
  score: { label: 'Score', meaning: 'Scores otherwise' },
  state: { label: 'State', meaning: 'Remembers something' },
};

export const nounOf = (gameType: string): string => (skinOf(gameType).cards ? 'card' : 'rule');

/** Every word must be there. The YAML counts too, so that a function's name finds the rules that use it. */
export function matches({ title, summary, kinds, variant, yaml }: Entry, search: string): boolean {
  const text = [title, summary, ...kinds, variant, yaml].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
